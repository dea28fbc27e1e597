/** The rule sets' definitions, gathered into what the campaign reads. */
import { z } from 'zod'
import { sum } from '../core/lists'
import type { ListedUnit } from '../rosters/roster'
import { guessKind, UNIT_KINDS } from '../rosters/unit-kind'
import { COVER_DEFINITION } from '../rules/cover/definition'
import { fields, type ConditionDefinition, type Guesses } from '../rules/definition'
import type { ListContext, MarkSteps, RosterUnit, ScenarioDefinition } from '../rules/definition'
import { ENCOUNTER_DEFINITION } from '../rules/encounter/definition'
import type { Measure } from '../rules/field'
import { MORALE_DEFINITION } from '../rules/morale/definition'
import { NIGHT_DEFINITION } from '../rules/night/definition'
import { RAID_DEFINITION } from '../rules/raid/definition'
import { merged, type Merged } from './merged'

/** A new rule set goes last: the order of the scenarios is part of a seed's draws. */
const DEFINITIONS = [
  ENCOUNTER_DEFINITION,
  RAID_DEFINITION,
  NIGHT_DEFINITION,
  COVER_DEFINITION,
  MORALE_DEFINITION,
]
type Defined = (typeof DEFINITIONS)[number]

/** Each definition's value for a field, from those that have it. */
function definedValues<Field extends string>(
  field: Field,
): Extract<Defined, Record<Field, unknown>>[Field][] {
  return DEFINITIONS.flatMap((each) => (field in each ? [Reflect.get(each, field) as never] : []))
}

const options = definedValues('options')
export const ruleOptionsSchema = z.object(merged(options.map(({ shape }) => shape)))
export type RuleOptions = z.infer<typeof ruleOptionsSchema>
export const RULE_DEFAULTS: RuleOptions = merged(options.map(({ defaults }) => defaults))

const traits = [
  fields({ kind: z.enum(UNIT_KINDS) }, { kind: 'infantry' }),
  ...definedValues('traits'),
]
export const traitsSchema = z.object(merged(traits.map(({ shape }) => shape)))
export type Traits = z.infer<typeof traitsSchema>
export type TraitName = keyof Traits
const TRAIT_NAMES = traitsSchema.keyof().options
export const TRAIT_DEFAULTS: Traits = merged(traits.map(({ defaults }) => defaults))

const stored = definedValues('stored')
export const storedByRulesSchema = z.object(merged(stored.map(({ shape }) => shape)))
export type StoredByRules = z.infer<typeof storedByRulesSchema>
export const STORED_EDITS = merged(definedValues('edits'))

/** What the rule sets store in a new campaign, which may follow on from an earlier season. */
export function startStoredByRules(lastSeason?: StoredByRules): StoredByRules {
  const carried = RULE_SETS.flatMap(({ stored }) =>
    lastSeason && stored?.outlivesTheSeason ? Object.keys(stored.shape) : [],
  ).map((field): [string, unknown] => [field, Reflect.get(lastSeason ?? {}, field)])
  return {
    ...structuredClone(merged(stored.map(({ defaults }) => defaults))),
    ...Object.fromEntries(carried),
  }
}

export type PublishedScenarioId = Extract<Defined, { role: 'scenario' }>['id']
export type Condition = Extract<Defined, { role: 'condition' }>['id']
export type ScenarioRuleSet = ScenarioDefinition<Traits, RuleOptions, StoredByRules> & {
  id: PublishedScenarioId
}
type ConditionRuleSet = ConditionDefinition<Traits, RuleOptions, StoredByRules> & { id: Condition }

/** Each definition is only ever handed more traits and options than its own. */
const RULE_SETS = DEFINITIONS as unknown as (ScenarioRuleSet | ConditionRuleSet)[]

export const SCENARIO_RULE_SETS = RULE_SETS.filter((each) => each.role === 'scenario')
export const CONDITION_RULE_SETS = RULE_SETS.filter((each) => each.role === 'condition')
export const DEFAULT_SCENARIO = ENCOUNTER_DEFINITION.id
export const CONDITIONS = CONDITION_RULE_SETS.map(({ id }) => id)

/** The definitions of these conditions, in the order of all the rule sets. */
export function definitionsOf(conditions: readonly Condition[] = []): ConditionRuleSet[] {
  return CONDITION_RULE_SETS.filter(({ id }) => conditions.includes(id))
}

export function measureOf(conditions?: readonly Condition[]): Measure {
  return definitionsOf(conditions).find(({ measure }) => measure)?.measure ?? 'models'
}

export type GuessContext = ListContext &
  Merged<ReturnType<Extract<Defined, { guessContext: unknown }>['guessContext']>>

export function guessContextOf(
  { units, faction }: ListContext,
  options: RuleOptions,
  stored: StoredByRules,
): GuessContext {
  const parts = RULE_SETS.map((each) => each.guessContext?.(options, stored) ?? {})
  return { units, faction, ...merged(parts) } as GuessContext
}

const GUESSES: Guesses<Traits, GuessContext> = {
  kind: guessKind,
  ...merged(definedValues('guesses')),
}
type UnitWithTraits = ListedUnit & { traits?: Partial<Traits> }

/** What the organizer has set, or else a guess. */
export function traitOf<Name extends TraitName>(
  unit: UnitWithTraits,
  name: Name,
  context: GuessContext,
): Traits[Name] {
  return unit.traits?.[name] ?? GUESSES[name](unit, context)
}

export function traitsOf(unit: UnitWithTraits, context: GuessContext): Traits {
  return Object.fromEntries(
    TRAIT_NAMES.map((name) => [name, traitOf(unit, name, context)]),
  ) as Traits
}

export function traitsInRoster(
  unit: RosterUnit<Traits>,
  units: RosterUnit<Traits>[],
): Partial<Traits> {
  return merged(RULE_SETS.map((each) => each.traitsInRoster?.(unit, units) ?? {}))
}

export function withMarkSteps(traits: Traits, steps: MarkSteps, options: RuleOptions): Traits {
  const changes = RULE_SETS.map((each) => each.markedTraits?.(traits, steps, options) ?? {})
  return { ...traits, ...merged(changes) }
}

export function extraPointsOf(roster: { units: RosterUnit<Traits>[]; lights?: number }): number {
  return sum(RULE_SETS.map((each) => each.extraPoints?.(roster) ?? 0))
}
