import { z } from 'zod'
import { fields, type ValuesOf } from '../definition'
import { MOON_DAYS, moonOnDay, type Moon } from './procedures'

/** Morrslieb is 2D6, so its table runs from 2 to 12. */
export const OMEN_ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]

export const NIGHT_OPTIONS = fields(
  {
    /** In percent, for each new table. */
    nightChance: z.int().min(0).max(100),
    nightMoon: z.enum(['gibbous', 'rolled', 'calendar']),
    /** The day of Mannslieb's cycle on the date of round 1. */
    nightCycleDay: z.int().min(1).max(MOON_DAYS),
    nightDarkNewMoon: z.boolean(),
    nightMorrslieb: z.boolean(),
    nightOmens: z.array(z.string().max(500)).length(OMEN_ROLLS.length),
    nightBetterVision: z.boolean(),
  },
  {
    nightChance: 0,
    nightMoon: 'gibbous',
    nightCycleDay: 1,
    nightDarkNewMoon: false,
    nightMorrslieb: false,
    nightOmens: OMEN_ROLLS.map(() => ''),
    nightBetterVision: false,
  },
)
export type NightOptions = ValuesOf<typeof NIGHT_OPTIONS>

/** Mannslieb on a day of the campaign, from 0; undefined if it is to be rolled. */
export function foreseenMoon(
  { nightMoon, nightCycleDay }: NightOptions,
  day: number,
): Moon | undefined {
  if (nightMoon === 'rolled') return undefined
  return nightMoon === 'calendar' ? moonOnDay(nightCycleDay + day) : 'gibbous'
}
