import type { RuleSet } from '../step'
import { actionTest } from './defensive-fire'
import { moraleTest } from './morale-test'
import type { MoraleOptions } from './options'
import { changeFormation, melee, rally } from './orders'
import { MORALE_PROCEDURES } from './procedures'
import { marksOn, startMorale, type MoraleState } from './state'
import type { MoraleTraits } from './traits'
import { follow } from './upkeep'

export const MORALE = {
  start: startMorale,
  steps: {
    'morale.test': moraleTest,
    'morale.action': actionTest,
    'morale.rally': rally,
    'morale.formation': changeFormation,
    'morale.melee': melee,
  },
  procedures: MORALE_PROCEDURES,
  marksOn,
  follow,
  holdsUp: ({ state }) => state.testsDue.length > 0,
} satisfies RuleSet<MoraleState, MoraleTraits, MoraleOptions>
