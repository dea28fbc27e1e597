import type { ScenarioRules } from '../step'
import type { EncounterOptions } from './options'
import { SETUP_STEPS } from './setup-steps'
import { marksOn, startEncounter, tallyEncounter, type EncounterState } from './state'
import type { EncounterTraits } from './traits'
import { TURN_STEPS } from './turn-steps'

export const ENCOUNTER = {
  start: startEncounter,
  steps: { ...SETUP_STEPS, ...TURN_STEPS },
  marksOn,
  tally: tallyEncounter,
} satisfies ScenarioRules<EncounterState, EncounterTraits, EncounterOptions>
