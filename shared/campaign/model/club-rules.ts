/** A club's rule: on some occasion, if all its conditions hold, its effects follow. */

import { z } from 'zod'
import { withoutUndefined } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { say, type Message } from '../../core/message'
import { storedName } from '../../core/names'
import { faultAt, faultless } from '../../core/validate'
import { wordedName } from '../../core/wording'
import { ROLES } from '../../rules/field'
import { scenarioIdSchema } from './custom-scenarios'
import { figureSchema, trackIdSchema } from './tracks'

/** A rule runs for each player: after a game, after a round, or as their table is paired. */
export const TRIGGERS = ['game', 'round', 'pairing'] as const
export type Trigger = (typeof TRIGGERS)[number]

export const RULE_OUTCOMES = ['win', 'draw', 'loss', 'forfeit', 'bye'] as const

const thresholdSchema = z.strictObject({ track: trackIdSchema, value: figureSchema })
export type Threshold = z.infer<typeof thresholdSchema>

const conditionsSchema = z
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
  })
  .partial()
export type Conditions = z.infer<typeof conditionsSchema>
export type ConditionName = keyof Conditions

/** What an amount can be counted by. With `budget`, the amount is a percentage of it. */
export const COUNTED_BY = ['track', 'gap', 'territory', 'income', 'budget'] as const
export type CountedBy = (typeof COUNTED_BY)[number]

export const VERBS = ['add', 'set', 'budget'] as const
export type Verb = (typeof VERBS)[number]

const effectSchema = z
  .strictObject({
    add: figureSchema,
    set: figureSchema,
    /** A change to the budget of the player's next game, in percent. */
    budget: z.int().min(-100).max(500),
    to: trackIdSchema,
    /** The amount is given for each whole `each` of this. A track or a gap is that `of` a track. */
    per: z.enum(COUNTED_BY),
    of: trackIdSchema,
    each: z.number().min(0.01).max(LIMITS.score),
    most: figureSchema.min(0),
  })
  .partial()
export type RuleEffect = z.infer<typeof effectSchema>

const draftSchema = z.strictObject({
  name: wordedName.optional(),
  on: z.enum(TRIGGERS),
  if: conditionsSchema.optional(),
  /** None of these may hold. */
  unless: conditionsSchema.optional(),
  then: z.array(effectSchema).min(1).max(LIMITS.effects),
})
export type ClubRule = z.infer<typeof draftSchema>

export const clubRuleSchema = faultless(draftSchema, ruleFault)

interface Vocabulary {
  conditions: ConditionName[]
  verbs: Verb[]
  countedBy: CountedBy[]
}

/** What makes sense on each occasion. A round has no opponent, and a pairing no result yet. */
export const VOCABULARY: Record<Trigger, Vocabulary> = {
  game: {
    conditions: [
      'outcome',
      'row',
      'role',
      'scenario',
      'newOpponent',
      'allied',
      'guest',
      'atLeast',
      'reached',
      'behind',
    ],
    verbs: [...VERBS],
    countedBy: [...COUNTED_BY],
  },
  round: {
    conditions: ['played', 'atLeast', 'reached'],
    verbs: [...VERBS],
    countedBy: ['track', 'territory', 'income', 'budget'],
  },
  pairing: {
    conditions: ['allied', 'guest', 'atLeast', 'behind'],
    verbs: ['budget'],
    countedBy: ['track', 'gap', 'territory'],
  },
}

/** One condition of a rule, from either its `if` or its `unless`. */
export type Clause = {
  [Name in ConditionName]-?: { name: Name; value: NonNullable<Conditions[Name]>; negated: boolean }
}[ConditionName]

/** A condition that is written as false is given as the negation of the true one. */
export function clausesOf(rule: ClubRule): Clause[] {
  return (['if', 'unless'] as const).flatMap((part) =>
    Object.entries(rule[part] ?? {}).map(([name, value]) => {
      const negated = (part === 'unless') !== (value === false)
      return { name, value: value === false ? true : value, negated } as Clause
    }),
  )
}

export function withClauses(rule: ClubRule, clauses: Clause[]): ClubRule {
  const part = (negated: boolean): Conditions | undefined => {
    const own = clauses.filter((clause) => clause.negated === negated)
    return own.length > 0 ? Object.fromEntries(own.map((it) => [it.name, it.value])) : undefined
  }
  return withoutUndefined({ ...rule, if: part(false), unless: part(true) })
}

export function verbOf(effect: RuleEffect): Verb {
  return VERBS.find((verb) => effect[verb] !== undefined) ?? 'add'
}

export function countsATrack({ per }: RuleEffect): boolean {
  return per === 'track' || per === 'gap'
}

function ruleFault(rule: ClubRule): Message | undefined {
  const { conditions } = VOCABULARY[rule.on]
  const stray = clausesOf(rule).find(({ name }) => !conditions.includes(name))
  if (stray) return say('rule.fault.notHere', { word: stray.name, on: rule.on })
  for (const [at, effect] of rule.then.entries()) {
    const cause = effectFault(effect, rule.on)
    if (cause) return faultAt(['then', at], cause)
  }
  return undefined
}

function effectFault(effect: RuleEffect, on: Trigger): Message | undefined {
  const { verbs, countedBy } = VOCABULARY[on]
  const { per, of, each, to } = effect
  const [verb, second] = VERBS.filter((it) => effect[it] !== undefined)
  if (!verb || second) return say('rule.fault.oneVerb')
  if (!verbs.includes(verb)) return say('rule.fault.notHere', { word: verb, on })
  if (per && !countedBy.includes(per)) return say('rule.fault.notHere', { word: per, on })
  if ((verb === 'budget') !== (to === undefined)) return say('rule.fault.to')
  if (countsATrack(effect) !== (of !== undefined)) return say('rule.fault.of')
  return each !== undefined && (!per || per === 'budget') ? say('rule.fault.each') : undefined
}

export function tracksNamedBy(rule: ClubRule): string[] {
  return [
    ...clausesOf(rule).flatMap(({ value }) => (typeof value === 'object' ? value.track : [])),
    ...rule.then.flatMap(({ to, of }) => [to ?? [], of ?? []].flat()),
  ]
}

export function scenariosNamedBy(rule: ClubRule): string[] {
  return clausesOf(rule).flatMap((clause) => (clause.name === 'scenario' ? clause.value : []))
}

export function rowsNamedBy(rule: ClubRule): string[] {
  return clausesOf(rule).flatMap((clause) => (clause.name === 'row' ? clause.value : []))
}
