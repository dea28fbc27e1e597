import { z } from 'zod'
import { sum } from '../../core/lists'
import { fields, type Guesses, type RosterUnit, type ValuesOf } from '../definition'
import { VISIONS } from './index-schema'
import { isLuminescent, visionOf, type VisionContext } from './vision'

export const NIGHT_TRAITS = fields(
  {
    vision: z.enum(VISIONS),
    torches: z.boolean(),
    luminescent: z.boolean(),
  },
  { vision: 'classic', torches: false, luminescent: false },
)
export type NightTraits = ValuesOf<typeof NIGHT_TRAITS>

export const NIGHT_GUESSES: Guesses<NightTraits, VisionContext> = {
  vision: (unit, context) => visionOf(unit, context).vision,
  // They are bought, and no builder sells them.
  torches: () => false,
  luminescent: isLuminescent,
}

const COSTS = { torch: 1, light: 50 }

type Bearer = RosterUnit<Pick<NightTraits, 'torches'>>

/** Torches are bought for a whole unit and its characters, so a character follows its unit. */
export function carriesTorches(unit: Bearer, units: readonly Bearer[]): boolean {
  return (units.find(({ id }) => id === unit.attachedTo) ?? unit).traits?.torches ?? false
}

export function nightPoints({
  units,
  lights = 0,
}: {
  units: readonly Bearer[]
  lights?: number
}): number {
  const bearers = units.filter((unit) => carriesTorches(unit, units))
  return COSTS.torch * sum(bearers.map(({ models }) => models)) + COSTS.light * lights
}
