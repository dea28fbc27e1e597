/** Which conditions, effects and counts a rule may use on each occasion. */
import type { ConditionName, CountedBy, RuleContext, Verb } from './club-rules'

interface Vocabulary {
  conditions: ConditionName[]
  verbs: Verb[]
  countedBy: CountedBy[]
}

const OF_THE_GAME: ConditionName[] = [
  'outcome',
  'row',
  'role',
  'scenario',
  'newOpponent',
  'allied',
  'guest',
]
const OF_THE_UNIT: ConditionName[] = ['kind', 'character', 'general', 'keyword', 'mark', 'atLeast']
const ARMY_VERBS: Verb[] = [
  'add',
  'set',
  'budget',
  'budgetPoints',
  'roll',
  'giveMark',
  'removeMarks',
]
const UNIT_VERBS: Verb[] = [
  'add',
  'set',
  'roll',
  'giveMark',
  'removeMarks',
  'recover',
  'lose',
  'miss',
  'die',
]
const HOLDINGS: CountedBy[] = ['track', 'mark', 'territory', 'income', 'force', 'budget']
const OF_THE_REGION: ConditionName[] = ['mark', 'atLeast', 'terrain']
const OF_THE_FORCE: ConditionName[] = [
  ...OF_THE_REGION,
  'holder',
  'halted',
  'supplied',
  'inContact',
]
const REGION_VERBS: Verb[] = ['add', 'set', 'roll', 'giveMark', 'removeMarks']
const FORCE_VERBS: Verb[] = [...REGION_VERBS, 'recover', 'lose']

/** What makes sense on each occasion. A round has no opponent, and a pairing no result yet. */
export const VOCABULARY: Record<RuleContext, Vocabulary> = {
  game: {
    conditions: [...OF_THE_GAME, 'atLeast', 'reached', 'behind', 'mark'],
    verbs: ARMY_VERBS,
    countedBy: [...HOLDINGS, 'gap', 'gain'],
  },
  round: {
    conditions: ['played', 'atLeast', 'reached', 'mark'],
    verbs: ARMY_VERBS,
    countedBy: HOLDINGS,
  },
  pairing: {
    conditions: ['allied', 'guest', 'atLeast', 'behind'],
    verbs: ['budget'],
    countedBy: ['track', 'gap', 'territory'],
  },
  unit: {
    conditions: [
      'status',
      'leftAtLeast',
      'destroyed',
      'chosen',
      ...OF_THE_UNIT,
      'reached',
      ...OF_THE_GAME,
    ],
    verbs: [...UNIT_VERBS, 'recoverOn'],
    countedBy: ['feat', 'track', 'gain', 'mark'],
  },
  list: { conditions: ['grewBy', ...OF_THE_UNIT], verbs: UNIT_VERBS, countedBy: ['track', 'mark'] },
  veteran: {
    conditions: ['atLeast', ...OF_THE_UNIT.slice(0, -1)],
    verbs: UNIT_VERBS,
    countedBy: ['track', 'mark'],
  },
  unitDeed: { conditions: OF_THE_UNIT, verbs: UNIT_VERBS, countedBy: ['roll', 'track', 'mark'] },
  armyDeed: {
    conditions: ['atLeast', 'mark'],
    verbs: ARMY_VERBS,
    countedBy: ['roll', ...HOLDINGS],
  },
  force: { conditions: OF_THE_FORCE, verbs: FORCE_VERBS, countedBy: [...HOLDINGS, 'support'] },
  region: { conditions: OF_THE_REGION, verbs: REGION_VERBS, countedBy: HOLDINGS },
  contact: {
    conditions: [...OF_THE_REGION, 'holder', 'halted', 'supplied', 'role'],
    verbs: ['budgetPoints', 'budget'],
    countedBy: ['support', 'track', 'mark'],
  },
  forceDeed: {
    conditions: [...OF_THE_REGION, 'holder', 'supplied'],
    verbs: FORCE_VERBS,
    countedBy: ['roll', ...HOLDINGS],
  },
  regionDeed: {
    conditions: [...OF_THE_REGION, 'holder', 'bordering'],
    verbs: [...REGION_VERBS, 'take'],
    countedBy: ['roll', ...HOLDINGS],
  },
}

/** Whose tracks and tables there are on an occasion, beside those of the player, the army and the team. */
export function holdersPresent(context: RuleContext): ('unit' | 'force' | 'region')[] {
  if (['unit', 'list', 'veteran', 'unitDeed'].includes(context)) return ['unit']
  if (['force', 'contact', 'forceDeed'].includes(context)) return ['force', 'region']
  return ['region', 'regionDeed'].includes(context) ? ['region'] : []
}
