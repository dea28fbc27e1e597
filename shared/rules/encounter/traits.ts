import { z } from 'zod'
import { clamp } from '../../core/numbers'
import { describedAs } from '../../rosters/unit-kind'
import { fields, type Guesses, type ValuesOf } from '../definition'
import { commanderOf, type FieldUnit, type Force } from '../field'
import type { Skirmishers } from './procedures'

export const HIGHEST_COMMAND = 20

export const ENCOUNTER_TRAITS = fields(
  {
    skirmisher: z.boolean(),
    command: z.int().min(0).max(HIGHEST_COMMAND),
    aggression: z.int().min(0).max(20),
  },
  { skirmisher: false, command: 8, aggression: 1 },
)
export type EncounterTraits = ValuesOf<typeof ENCOUNTER_TRAITS>

const SKIRMISHING =
  /\b(skirmish\w*|tirailleurs?|voltigeurs?|velites|psiloi|light cavalry|cavalerie legere)\b/

export const ENCOUNTER_GUESSES: Guesses<EncounterTraits> = {
  skirmisher: (unit) => !unit.character && SKIRMISHING.test(describedAs(unit)),
  command: (unit) => clamp(unit.leadership ?? 8, 0, HIGHEST_COMMAND),
  // No builder exports it, so every army starts level.
  aggression: () => 1,
}

export function leaderValue(
  force: Force<EncounterTraits>,
  trait: 'command' | 'aggression',
): number {
  return commanderOf(force.units)?.traits[trait] ?? 0
}

export function countSkirmishers(units: FieldUnit<EncounterTraits>[]): Skirmishers {
  const skirmishers = units.filter(({ traits }) => traits.skirmisher)
  const infantry = skirmishers.filter(({ traits }) => traits.kind === 'infantry').length
  return { infantry, other: skirmishers.length - infantry }
}
