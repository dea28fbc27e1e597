import { z } from 'zod'
import { fields, type ValuesOf } from '../definition'

export const RAID_OPTIONS = fields(
  {
    raidWidthCm: z.int().min(30).max(300),
    /** Elixir that pays for extra dice. With 0, they come out of the final score. */
    raidElixirPool: z.int().min(0).max(100),
    raidImpossibleFails: z.boolean(),
    /** With 0, there is none. */
    raidTurnLimit: z.int().min(0).max(100),
  },
  {
    raidWidthCm: 90,
    raidElixirPool: 0,
    raidImpossibleFails: false,
    raidTurnLimit: 0,
  },
)
export type RaidOptions = ValuesOf<typeof RAID_OPTIONS>
