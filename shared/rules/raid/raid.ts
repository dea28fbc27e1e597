import type { ScenarioRules } from '../step'
import type { RaidOptions } from './options'
import { SETUP_STEPS } from './setup-steps'
import { marksOn, startRaid, tallyRaid, type RaidState } from './state'
import type { RaidTraits } from './traits'
import { TURN_STEPS } from './turn-steps'

export const RAID = {
  start: startRaid,
  steps: { ...SETUP_STEPS, ...TURN_STEPS },
  marksOn,
  tally: tallyRaid,
} satisfies ScenarioRules<RaidState, RaidTraits, RaidOptions>
