/** Where the rule sets are gathered. A new one adds a line to each list. */
import { z } from 'zod'
import type { ListedUnit } from '../rosters/roster'
import { guessKind, UNIT_KINDS } from '../rosters/unit-kind'
import { COVER_GUESSES, coverTraitsSchema } from '../rules/cover/traits'
import { ENCOUNTER } from '../rules/encounter/encounter'
import { ENCOUNTER_DEFAULTS, encounterOptionsSchema } from '../rules/encounter/options'
import { ENCOUNTER_PROCEDURES } from '../rules/encounter/procedures'
import { ENCOUNTER_GUESSES, encounterTraitsSchema } from '../rules/encounter/traits'
import { MORALE_GUESSES, moraleTraitsSchema } from '../rules/morale/traits'
import { NIGHT } from '../rules/night/night'
import { NIGHT_DEFAULTS, nightOptionsSchema } from '../rules/night/options'
import { NIGHT_PROCEDURES } from '../rules/night/procedures'
import { NIGHT_GUESSES, nightTraitsSchema } from '../rules/night/traits'
import type { VisionContext } from '../rules/night/vision'
import { RAID_DEFAULTS, raidOptionsSchema } from '../rules/raid/options'
import { RAID_PROCEDURES } from '../rules/raid/procedures'
import { RAID } from '../rules/raid/raid'
import { RAID_GUESSES, raidTraitsSchema } from '../rules/raid/traits'
import type { Guesses, ListContext } from '../rules/trait'

export const SCENARIO_RULES = { encounter: ENCOUNTER, 'night-raid': RAID }

export const CONDITIONS = ['night'] as const
export type Condition = (typeof CONDITIONS)[number]
export const CONDITION_RULES = { night: NIGHT } satisfies Record<Condition, unknown>

export type Steps = typeof ENCOUNTER.steps & typeof RAID.steps & typeof NIGHT.steps

export const PROCEDURES = { ...RAID_PROCEDURES, ...ENCOUNTER_PROCEDURES, ...NIGHT_PROCEDURES }

export const ruleOptionsSchema = z.object({
  ...raidOptionsSchema.shape,
  ...encounterOptionsSchema.shape,
  ...nightOptionsSchema.shape,
})
export type RuleOptions = z.infer<typeof ruleOptionsSchema>

export const RULE_DEFAULTS: RuleOptions = {
  ...RAID_DEFAULTS,
  ...ENCOUNTER_DEFAULTS,
  ...NIGHT_DEFAULTS,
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

export type GuessContext = ListContext & VisionContext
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
