/** Where the rule sets are gathered. A new one adds a line to each list. */
import { z } from 'zod'
import type { ListedUnit } from '../rosters/roster'
import { guessKind, UNIT_KINDS } from '../rosters/unit-kind'
import { ENCOUNTER } from '../rules/encounter/encounter'
import { ENCOUNTER_DEFAULTS, encounterOptionsSchema } from '../rules/encounter/options'
import { ENCOUNTER_PROCEDURES } from '../rules/encounter/procedures'
import { ENCOUNTER_GUESSES, encounterTraitsSchema } from '../rules/encounter/traits'
import { RAID_DEFAULTS, raidOptionsSchema } from '../rules/raid/options'
import { RAID_PROCEDURES } from '../rules/raid/procedures'
import { RAID } from '../rules/raid/raid'
import { RAID_GUESSES, raidTraitsSchema } from '../rules/raid/traits'
import type { Guesses } from '../rules/trait'

export const SCENARIO_RULES = { encounter: ENCOUNTER, 'night-raid': RAID }

export type Steps = typeof ENCOUNTER.steps & typeof RAID.steps

export const PROCEDURES = { ...RAID_PROCEDURES, ...ENCOUNTER_PROCEDURES }

export const ruleOptionsSchema = z.object({
  ...raidOptionsSchema.shape,
  ...encounterOptionsSchema.shape,
})
export type RuleOptions = z.infer<typeof ruleOptionsSchema>

export const RULE_DEFAULTS: RuleOptions = { ...RAID_DEFAULTS, ...ENCOUNTER_DEFAULTS }

export const traitsSchema = z.object({
  kind: z.enum(UNIT_KINDS),
  ...raidTraitsSchema.shape,
  ...encounterTraitsSchema.shape,
})
export type Traits = z.infer<typeof traitsSchema>
export type TraitName = keyof Traits

const GUESSES: Guesses<Traits> = { kind: guessKind, ...RAID_GUESSES, ...ENCOUNTER_GUESSES }

/** What the organizer has set, and a guess for all the rest. */
export function traitsOf(
  unit: ListedUnit & { traits?: Partial<Traits> },
  list: readonly ListedUnit[],
): Traits {
  const guessed = Object.entries(GUESSES).map(([name, guess]) => [name, guess(unit, list)])
  return { ...Object.fromEntries(guessed), ...unit.traits } as Traits
}
