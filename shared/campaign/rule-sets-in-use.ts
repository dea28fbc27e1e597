import type { TraitName } from '../battle/rule-sets'
import type { Game } from './settings'

/** The rule sets that a campaign may do without, and is then never asked about. */
export const OPTIONAL_RULE_SETS = ['night', 'cover', 'morale'] as const
export type OptionalRuleSet = (typeof OPTIONAL_RULE_SETS)[number]

export const USUAL_RULE_SETS: Record<Game, OptionalRuleSet[]> = {
  'old-world': ['night'],
  legion: ['cover'],
  warmaster: [],
  confrontation: [],
  napoleonic: ['morale'],
  other: [],
}

/** What the roster editor asks for, in groups of columns. Leaders' traits are asked of characters. */
export const TRAIT_GROUPS: Record<
  'scenarios' | OptionalRuleSet,
  { unit: TraitName[]; leader: TraitName[] }
> = {
  scenarios: {
    unit: ['kind', 'rank', 'scout', 'skirmisher'],
    leader: ['authority', 'command', 'aggression'],
  },
  night: { unit: ['vision', 'torches', 'luminescent'], leader: [] },
  cover: { unit: ['wounds', 'baseMm'], leader: [] },
  morale: {
    unit: ['kind', 'quality', 'formation', 'strengthPoints', 'light', 'regular'],
    leader: ['activationPoints'],
  },
}
