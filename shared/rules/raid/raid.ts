import { say } from '../../core/message'
import { everyUnit } from '../field'
import type { ScenarioRules } from '../step'
import { campFaults, raidLayout } from './layout'
import type { RaidOptions } from './options'
import { RAID_PROCEDURES } from './procedures'
import { SETUP_STEPS } from './setup-steps'
import { isOnPatrol, marksOn, startRaid, tallyRaid, type RaidState } from './state'
import type { RaidTraits } from './traits'
import { TURN_STEPS } from './turn-steps'

export const RAID = {
  start: startRaid,
  steps: { ...SETUP_STEPS, ...TURN_STEPS },
  procedures: RAID_PROCEDURES,
  marksOn,
  tally: tallyRaid,
  turnName: ({ field }) => say('desk.turnNumber', { turn: field.turn }),
  layout: ({ state }, pieces) => raidLayout(state.options.raidWidthCm, pieces),
  misplacedOn: campFaults,
  waiting: (raid) => everyUnit(raid.field).flatMap(({ id }) => (isOnPatrol(raid, id) ? id : [])),
  lastSteps: ['raid.hit'],
  usualSteps: { loss: 'raid.hit', endTurn: 'raid.endTurn' } as const,
} satisfies ScenarioRules<RaidState, RaidTraits, RaidOptions>
