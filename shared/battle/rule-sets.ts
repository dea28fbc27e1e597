/** Where the rule sets are gathered. A new one adds a line to each list. */
import { z } from 'zod'
import type { ListedUnit } from '../rosters/roster'
import { guessKind, UNIT_KINDS } from '../rosters/unit-kind'
import { COVER, COVER_REFERENCE } from '../rules/cover/cover'
import { COVER_PROCEDURES } from '../rules/cover/procedures'
import { COVER_GUESSES, coverTraitsSchema } from '../rules/cover/traits'
import { ENCOUNTER } from '../rules/encounter/encounter'
import { ENCOUNTER_DEFAULTS, encounterOptionsSchema } from '../rules/encounter/options'
import { ENCOUNTER_PROCEDURES } from '../rules/encounter/procedures'
import { ENCOUNTER_GUESSES, encounterTraitsSchema } from '../rules/encounter/traits'
import type { Measure } from '../rules/field'
import { MORALE } from '../rules/morale/morale'
import { MORALE_DEFAULTS, moraleOptionsSchema } from '../rules/morale/options'
import { MORALE_PROCEDURES } from '../rules/morale/procedures'
import { MORALE_REFERENCE } from '../rules/morale/reference'
import { MORALE_GUESSES, moraleTraitsSchema, type MoraleContext } from '../rules/morale/traits'
import { NIGHT } from '../rules/night/night'
import { NIGHT_DEFAULTS, nightOptionsSchema } from '../rules/night/options'
import { NIGHT_PROCEDURES } from '../rules/night/procedures'
import { NIGHT_REFERENCE } from '../rules/night/reference'
import { NIGHT_GUESSES, nightTraitsSchema } from '../rules/night/traits'
import type { VisionContext } from '../rules/night/vision'
import { PLAIN } from '../rules/plain/plain'
import { RAID_DEFAULTS, raidOptionsSchema } from '../rules/raid/options'
import { RAID_PROCEDURES } from '../rules/raid/procedures'
import { RAID } from '../rules/raid/raid'
import { RAID_GUESSES, raidTraitsSchema } from '../rules/raid/traits'
import type { RuleReference } from '../rules/reference'
import type { Guesses } from '../rules/trait'

export const SCENARIO_RULES = { encounter: ENCOUNTER, 'night-raid': RAID, plain: PLAIN }
export type ScenarioKind = keyof typeof SCENARIO_RULES

export const CONDITIONS = ['night', 'cover', 'morale'] as const
export type Condition = (typeof CONDITIONS)[number]
export const CONDITION_RULES = { night: NIGHT, cover: COVER, morale: MORALE } satisfies Record<
  Condition,
  unknown
>
export const CONDITION_REFERENCES: Record<Condition, RuleReference> = {
  night: NIGHT_REFERENCE,
  cover: COVER_REFERENCE,
  morale: MORALE_REFERENCE,
}

export function measureOf(conditions: readonly Condition[] = []): Measure {
  return conditions.includes('morale') ? 'pf' : 'models'
}

export type Steps = typeof ENCOUNTER.steps &
  typeof RAID.steps &
  typeof PLAIN.steps &
  typeof NIGHT.steps &
  typeof MORALE.steps

export const PROCEDURES = {
  ...RAID_PROCEDURES,
  ...ENCOUNTER_PROCEDURES,
  ...NIGHT_PROCEDURES,
  ...COVER_PROCEDURES,
  ...MORALE_PROCEDURES,
}

export const ruleOptionsSchema = z.object({
  ...raidOptionsSchema.shape,
  ...encounterOptionsSchema.shape,
  ...nightOptionsSchema.shape,
  ...moraleOptionsSchema.shape,
})
export type RuleOptions = z.infer<typeof ruleOptionsSchema>

export const RULE_DEFAULTS: RuleOptions = {
  ...RAID_DEFAULTS,
  ...ENCOUNTER_DEFAULTS,
  ...NIGHT_DEFAULTS,
  ...MORALE_DEFAULTS,
}

export const traitsSchema = z.object({
  kind: z.enum(UNIT_KINDS),
  ...raidTraitsSchema.shape,
  ...encounterTraitsSchema.shape,
  ...nightTraitsSchema.shape,
  ...coverTraitsSchema.shape,
  ...moraleTraitsSchema.shape,
})
export type Traits = z.infer<typeof traitsSchema>
export type TraitName = keyof Traits

export type GuessContext = MoraleContext & VisionContext
type UnitWithTraits = ListedUnit & { traits?: Partial<Traits> }

const GUESSES: Guesses<Traits, GuessContext> = {
  kind: guessKind,
  ...RAID_GUESSES,
  ...ENCOUNTER_GUESSES,
  ...NIGHT_GUESSES,
  ...COVER_GUESSES,
  ...MORALE_GUESSES,
}

/** What the organizer has set, or else a guess. */
export function traitOf<Name extends TraitName>(
  unit: UnitWithTraits,
  name: Name,
  context: GuessContext,
): Traits[Name] {
  return unit.traits?.[name] ?? GUESSES[name](unit, context)
}

export function traitsOf(unit: UnitWithTraits, context: GuessContext): Traits {
  const names = traitsSchema.keyof().options
  return Object.fromEntries(names.map((name) => [name, traitOf(unit, name, context)])) as Traits
}
