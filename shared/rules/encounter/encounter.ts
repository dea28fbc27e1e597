import { say } from '../../core/message'
import { piecesOffTheTable } from '../../table/layout'
import { everyUnit, forceOf } from '../field'
import type { ScenarioRules } from '../step'
import { encounterLayout, terrainByLot } from './layout'
import type { EncounterOptions } from './options'
import { ENCOUNTER_PROCEDURES } from './procedures'
import { pieceMoveSchema, SETUP_STEPS } from './setup-steps'
import { isHeldBack, marksOn, startEncounter, tallyEncounter, type EncounterState } from './state'
import type { EncounterTraits } from './traits'
import { TURN_STEPS } from './turn-steps'

export const ENCOUNTER = {
  start(field, options) {
    // The terrain is drawn at once, since the desk shows it before its method is chosen.
    terrainByLot(field)
    return startEncounter(field, options)
  },
  steps: { ...SETUP_STEPS, ...TURN_STEPS },
  procedures: ENCOUNTER_PROCEDURES,
  marksOn,
  tally: tallyEncounter,
  turnName: ({ state, field }) =>
    say('encounter.step.turn', { turn: field.turn, names: forceOf(field, state.active).names }),
  layout: (_, pieces) => encounterLayout(pieces),
  misplacedOn: piecesOffTheTable,
  drawnTerrain: ({ state, field }) =>
    (state.terrain ?? state.options.encounterTerrain) === 'random' ? terrainByLot(field) : [],
  pieceMovedBy: (step, input) =>
    step === 'encounter.move' ? pieceMoveSchema.safeParse(input).data : undefined,
  waiting: (encounter) =>
    everyUnit(encounter.field).flatMap((unit) => (isHeldBack(encounter, unit) ? unit.id : [])),
  awaitsLargerArmy: ({ state }) => state.phase === 'roles' && state.raised !== undefined,
  lastSteps: ['encounter.loss'],
  usualSteps: { loss: 'encounter.loss', endTurn: 'encounter.endTurn' } as const,
} satisfies ScenarioRules<EncounterState, EncounterTraits, EncounterOptions>
