/** A club's rule: on some occasion, if all its conditions hold, its effects follow. */

import { z } from 'zod'
import { withoutUndefined } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { say, type Message } from '../../core/message'
import { storedName } from '../../core/names'
import { faultAt, faultless } from '../../core/validate'
import { wordedName } from '../../core/wording'
import { UNIT_KINDS } from '../../rosters/unit-kind'
import { ROLES } from '../../rules/field'
import { scenarioIdSchema } from './custom-scenarios'
import { STATUSES } from './fate-status'
import { TERRAINS } from './ground'
import { EXPERIENCE, figureSchema, trackIdSchema } from './tracks'
import { holdersPresent, VOCABULARY } from './vocabulary'

/**
 * A rule runs for each player after a `game`, after a `round` or at a `pairing`. It runs for each
 * unit after a game (`unit`), when it is in a new `list`, or once as soon as it can (`veteran`).
 * On the map it runs each turn for each `force` and each held `region`, or for a force in `contact`,
 * whose battle it budgets.
 */
export const TRIGGERS = [
  'game',
  'round',
  'pairing',
  'unit',
  'list',
  'veteran',
  'force',
  'region',
  'contact',
] as const
export type Trigger = (typeof TRIGGERS)[number]

/** Effects also follow a row of a table or an action, for a unit, an army, a force or a region. */
export type RuleContext = Trigger | `${'unit' | 'army' | 'force' | 'region'}Deed`

export function isForAUnit(context: RuleContext): boolean {
  return holdersPresent(context).includes('unit')
}

export function isForTheMap(context: RuleContext): boolean {
  return holdersPresent(context).includes('region')
}

/** Who holds a region, as a player sees it. An enemy whom they have `beaten` in this round is an `enemy` too. */
export const REGION_HOLDERS = ['own', 'nobody', 'enemy', 'beaten'] as const
export type RegionHolder = (typeof REGION_HOLDERS)[number]

export const tableIdSchema = trackIdSchema

/** Some marks: those of a name or from the table of an id, or those of any of several. */
const markKindSchema = z.union([storedName, z.array(storedName).min(1).max(LIMITS.tables)])
export type MarkKind = z.infer<typeof markKindSchema>

export const RULE_OUTCOMES = ['win', 'draw', 'loss', 'forfeit', 'bye'] as const

export const thresholdSchema = z.strictObject({ track: trackIdSchema, value: figureSchema })
export type Threshold = z.infer<typeof thresholdSchema>

export const conditionsSchema = z
  .strictObject({
    outcome: z.enum(RULE_OUTCOMES),
    /** The name of a row of the scale. */
    row: storedName,
    role: z.enum(ROLES),
    scenario: scenarioIdSchema,
    /** It is the first game against that opponent in this round. */
    newOpponent: z.boolean(),
    allied: z.boolean(),
    guest: z.boolean(),
    /** The player had a game or a bye in this round. */
    played: z.boolean(),
    atLeast: thresholdSchema,
    /** The track has risen to the value since the rule last ran for this player. */
    reached: thresholdSchema,
    /** The opponent is ahead on the track by the value or more, before the game. */
    behind: thresholdSchema,
    /** The unit, the force, its region or the army holds such a mark. */
    mark: markKindSchema,
    status: z.enum(STATUSES),
    /** The percentage of its starting strength that the unit has left. */
    leftAtLeast: z.number().min(0).max(100),
    destroyed: z.boolean(),
    /** It is the unit that its side has singled out. */
    chosen: z.boolean(),
    /** The unit is of this kind, or of one of these. */
    kind: z.union([z.enum(UNIT_KINDS), z.array(z.enum(UNIT_KINDS)).min(1)]),
    /** These words are in the unit's name, category or keywords. */
    keyword: storedName,
    character: z.boolean(),
    general: z.boolean(),
    /** The unit has at least this many more models than in its last list. */
    grewBy: z.int().min(1).max(LIMITS.modelsPerUnit),
    /** The force has not moved in this turn. */
    halted: z.boolean(),
    supplied: z.boolean(),
    /** An enemy force stands in its region. */
    inContact: z.boolean(),
    terrain: z.enum(TERRAINS),
    holder: z.enum(REGION_HOLDERS),
    /** The region borders on one that the player's side holds. */
    bordering: z.boolean(),
  })
  .partial()
export type Conditions = z.infer<typeof conditionsSchema>
export type ConditionName = keyof Conditions

/**
 * With `budget`, the amount is a percentage of it. A `gain` is each whole step that a track
 * has just passed. A `support` is a friendly force in the next region that has no battle of its own.
 */
export const COUNTED_BY = [
  'track',
  'gap',
  'gain',
  'territory',
  'income',
  'budget',
  'mark',
  'feat',
  'roll',
  'force',
  'support',
] as const
export type CountedBy = (typeof COUNTED_BY)[number]

/** These verbs take an amount. */
const AMOUNT_VERBS = ['add', 'set', 'budget', 'budgetPoints', 'recover', 'lose', 'miss'] as const
export const VERBS = [
  ...AMOUNT_VERBS,
  'recoverOn',
  'roll',
  'giveMark',
  'removeMarks',
  'die',
  'take',
] as const
export type Verb = (typeof VERBS)[number]

export const effectSchema = z
  .strictObject({
    add: figureSchema,
    set: figureSchema,
    /** A change to the budget of the player's next game, in percent. */
    budget: z.int().min(-100).max(500),
    /** The same, in points. */
    budgetPoints: figureSchema.int(),
    /** A percentage of the game's losses or, outside a game, of all that the unit lacks. */
    recover: z.int().min(0).max(100),
    /** A die is rolled for each loss, which comes back on this or more. */
    recoverOn: z.int().min(2).max(6),
    lose: z.int().min(0).max(LIMITS.modelsPerUnit),
    /** A number of games. */
    miss: z.int().min(0).max(LIMITS.rounds),
    die: z.literal(true),
    /** A roll is owed on this table, or on one of these. */
    roll: z.union([tableIdSchema, z.array(tableIdSchema).min(1).max(LIMITS.tables)]),
    giveMark: wordedName,
    /** All the marks of that name or table, or `most` of them, which the player then chooses. */
    removeMarks: markKindSchema,
    /** The player takes the region. */
    take: z.literal(true),
    to: trackIdSchema,
    /** What is added to a force is drawn from this track of the depot that supplies it, while that lasts. */
    from: trackIdSchema,
    /** A force gives the mark to the region in which it stands. */
    onRegion: z.boolean(),
    /** The amount is given for each whole `each` of this. A track or a gap is that `of` a track. */
    per: z.enum(COUNTED_BY),
    of: trackIdSchema,
    /** The marks that are counted. */
    mark: markKindSchema,
    each: z.number().min(0.01).max(LIMITS.score),
    most: figureSchema.min(0),
  })
  .partial()
export type RuleEffect = z.infer<typeof effectSchema>

export const effectsSchema = z.array(effectSchema).max(LIMITS.effects)

/** What a rule, a row of a table and an action have in common. */
export interface RuleLike {
  if?: Conditions
  unless?: Conditions
  then: RuleEffect[]
}

const draftSchema = z.strictObject({
  name: wordedName.optional(),
  on: z.enum(TRIGGERS),
  if: conditionsSchema.optional(),
  /** None of these may hold. */
  unless: conditionsSchema.optional(),
  then: effectsSchema.min(1),
})
export type ClubRule = z.infer<typeof draftSchema>

export const clubRuleSchema = faultless(draftSchema, (rule) => ruleFault(rule, rule.on))

/** One condition of a rule, from either its `if` or its `unless`. */
export type Clause = {
  [Name in ConditionName]-?: { name: Name; value: NonNullable<Conditions[Name]>; negated: boolean }
}[ConditionName]

/** A condition that is written as false is given as the negation of the true one. */
export function clausesOf(rule: RuleLike): Clause[] {
  return (['if', 'unless'] as const).flatMap((part) =>
    Object.entries(rule[part] ?? {}).map(([name, value]) => {
      const negated = (part === 'unless') !== (value === false)
      return { name, value: value === false ? true : value, negated } as Clause
    }),
  )
}

export function withClauses<Rule extends RuleLike>(rule: Rule, clauses: Clause[]): Rule {
  const part = (negated: boolean): Conditions | undefined => {
    const own = clauses.filter((clause) => clause.negated === negated)
    return own.length > 0 ? Object.fromEntries(own.map((it) => [it.name, it.value])) : undefined
  }
  return withoutUndefined({ ...rule, if: part(false), unless: part(true) })
}

export function verbOf(effect: RuleEffect): Verb {
  return VERBS.find((verb) => effect[verb] !== undefined) ?? 'add'
}

export function amountIn(effect: RuleEffect): number | undefined {
  const { add, set, budget, budgetPoints, recover, lose, miss } = effect
  return add ?? set ?? budget ?? budgetPoints ?? recover ?? lose ?? miss
}

export function countsATrack({ per }: RuleEffect): boolean {
  return per === 'track' || per === 'gap' || per === 'gain'
}

export function ruleFault(rule: RuleLike, on: RuleContext): Message | undefined {
  const stray = clausesOf(rule).find(({ name }) => !VOCABULARY[on].conditions.includes(name))
  if (stray) return notHere(stray.name, on)
  for (const [at, effect] of rule.then.entries()) {
    const cause = effectFault(effect, on)
    if (cause) return faultAt(['then', at], cause)
  }
  return undefined
}

function notHere(word: string, on: RuleContext): Message {
  return on.endsWith('Deed')
    ? say(`rule.fault.${on}`, { word })
    : say('rule.fault.notHere', { word, on })
}

function effectFault(effect: RuleEffect, on: RuleContext): Message | undefined {
  const { verbs, countedBy } = VOCABULARY[on]
  const { per, of, mark, each, to } = effect
  const [verb, second] = VERBS.filter((it) => effect[it] !== undefined)
  if (!verb || second) return say('rule.fault.oneVerb', { verbs: verbs.join(', ') })
  if (!verbs.includes(verb)) return notHere(verb, on)
  if (per && !countedBy.includes(per)) return notHere(per, on)
  if (per && amountIn(effect) === undefined) return say('rule.fault.per', { word: verb })
  if ((verb === 'add' || verb === 'set') !== (to !== undefined)) return say('rule.fault.to')
  const hasAForce = holdersPresent(on).includes('force')
  if (effect.from && !(hasAForce && verb === 'add')) return notHere('from', on)
  if (effect.onRegion && !(hasAForce && verb === 'giveMark')) return notHere('onRegion', on)
  if (verb === 'removeMarks' && effect.most !== undefined && isForTheMap(on)) {
    return notHere('most', on)
  }
  if (countsATrack(effect) !== (of !== undefined)) return say('rule.fault.of')
  if ((per === 'mark') !== (mark !== undefined)) return say('rule.fault.mark')
  return each !== undefined && (!per || per === 'budget') ? say('rule.fault.each') : undefined
}

export function concernsUnitsOrMarks(rule: ClubRule): boolean {
  if (isForTheMap(rule.on)) return false
  return (
    isForAUnit(rule.on) ||
    rule.then.some(({ roll, giveMark }) => roll ?? giveMark) ||
    marksNamedBy(rule).length > 0 ||
    tracksNamedBy(rule).includes(EXPERIENCE)
  )
}

export function isThreshold(value: Clause['value']): value is Threshold {
  return typeof value === 'object' && 'track' in value
}

export function tracksNamedBy(rule: RuleLike): string[] {
  return [
    ...clausesOf(rule).flatMap(({ value }) => (isThreshold(value) ? value.track : [])),
    ...rule.then.flatMap(({ to, of, from }) => [to ?? [], of ?? [], from ?? []].flat()),
  ]
}

export function tablesNamedBy({ then }: RuleLike): string[] {
  return then.flatMap(({ roll }) => roll ?? [])
}

/** The names and the table ids by which a rule picks out marks. */
export function marksNamedBy(rule: RuleLike): string[] {
  return [
    ...clausesOf(rule).flatMap((clause) => (clause.name === 'mark' ? clause.value : [])),
    ...rule.then.flatMap(({ mark = [], removeMarks = [] }) => [mark, removeMarks].flat()),
  ]
}

export function scenariosNamedBy(rule: RuleLike): string[] {
  return clausesOf(rule).flatMap((clause) => (clause.name === 'scenario' ? clause.value : []))
}

export function rowsNamedBy(rule: RuleLike): string[] {
  return clausesOf(rule).flatMap((clause) => (clause.name === 'row' ? clause.value : []))
}
