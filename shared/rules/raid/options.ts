import { z } from 'zod'

export const raidOptionsSchema = z.object({
  raidWidthCm: z.int().min(30).max(300),
  /** Elixir that pays for extra dice. With 0, they come out of the final score. */
  raidElixirPool: z.int().min(0).max(100),
  raidImpossibleFails: z.boolean(),
  /** With 0, there is none. */
  raidTurnLimit: z.int().min(0).max(100),
})
export type RaidOptions = z.infer<typeof raidOptionsSchema>

export const RAID_DEFAULTS: RaidOptions = {
  raidWidthCm: 90,
  raidElixirPool: 0,
  raidImpossibleFails: false,
  raidTurnLimit: 0,
}
