/** Night fighting's rolls, after HFXleol. Distances are in inches. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { certain, d6, total, type Roll } from '../../dice/roll'
import { defineProcedure, flag } from '../procedure'
import { DEFAULT_VISION_INDEX } from './default-index'
import { VISIONS, type Vision } from './index-schema'
import { factionOf, visionOf } from './vision'

export const MOONS = ['new', 'gibbous', 'full'] as const
export type Moon = (typeof MOONS)[number]

export const COVERS = ['none', 'partial', 'full'] as const
export type Cover = (typeof COVERS)[number]

export const TORCH_INCHES = 24
const LIGHT_INCHES = 12
export const MOON_DAYS = 25

export function mannslieb(by?: string): Roll<{ moon: Moon }> {
  return d6(by).map((face) => {
    if (face === 1) return { moon: 'new' }
    return { moon: face === 6 ? 'full' : 'gibbous' }
  })
}

/** Ours: 4 days new, 8 waxing, 4 full and 9 waning, which is nearly the die's odds. From day 1. */
export function moonOnDay(day: number): Moon {
  const age = (((day - 1) % MOON_DAYS) + MOON_DAYS) % MOON_DAYS
  if (age < 4) return 'new'
  return age >= 12 && age < 16 ? 'full' : 'gibbous'
}

export interface Sky {
  moon: Moon
  /** The option: as written, night vision is no worse on average under the new moon. */
  darkNewMoon: boolean
}

export function sightDice(
  vision: Vision,
  { moon, darkNewMoon }: Sky,
): { dice: number; times: number } {
  const factors = { new: [1, darkNewMoon ? 3 : 6], gibbous: [1, 3], full: [3, 6] } as const
  return { dice: moon === 'new' ? 1 : 2, times: factors[moon][vision === 'night' ? 1 : 0] }
}

export function sightRoll(
  eyes: { vision: Vision; torches: boolean },
  sky: Sky,
  by?: string,
): Roll<{ inches: number }> {
  if (eyes.torches) return certain({ inches: TORCH_INCHES })
  const { dice, times } = sightDice(eyes.vision, sky)
  return total(dice, by).map((sum) => ({ inches: sum * times }))
}

export interface Target {
  distanceInches: number
  lit: boolean
  cover: Cover
}

/** A lit unit is seen as by day. Any other must be within sight, and the dark is cover. */
export function sighting(
  sightInches: number,
  { distanceInches, lit, cover }: Target,
): { visible: boolean; cover: Cover } {
  if (lit) return { visible: true, cover }
  return { visible: distanceInches <= sightInches, cover: cover === 'none' ? 'partial' : 'full' }
}

export const inchesSchema = z.number().min(0).max(10_000)
const name = z.string().max(LIMITS.nameLength)

export const NIGHT_PROCEDURES = {
  'night.moon': defineProcedure({}, () => mannslieb()),
  'night.sight': defineProcedure(
    {
      vision: z.enum(VISIONS).default('classic'),
      torches: flag,
      moon: z.enum(MOONS).default('gibbous'),
      darkNewMoon: flag,
    },
    (input) => sightRoll(input, input),
  ),
  'night.target': defineProcedure(
    {
      sightInches: inchesSchema,
      distanceInches: inchesSchema,
      targetTorches: flag,
      inchesFromLight: inchesSchema.nullish(),
      cover: z.enum(COVERS).default('none'),
    },
    ({ sightInches, targetTorches, inchesFromLight, ...target }) =>
      certain(
        sighting(sightInches, {
          ...target,
          lit: targetTorches || (inchesFromLight ?? Infinity) <= LIGHT_INCHES,
        }),
      ),
  ),
  'night.vision': defineProcedure(
    { faction: name, unit: name, mount: name.nullish(), betterOfBoth: flag },
    ({ faction, unit, mount, betterOfBoth }) => {
      const context = { faction, visionIndex: DEFAULT_VISION_INDEX, betterOfBoth }
      const sighted = { name: unit, mount: mount ?? undefined }
      const warning = factionOf(sighted, context) ? {} : { warning: say('vision.unknownFaction') }
      return certain({ ...visionOf(sighted, context), ...warning })
    },
  ),
}
