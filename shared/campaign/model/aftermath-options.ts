import { z } from 'zod'
import { LIMITS } from '../../core/limits'

/** The ways of recovering losses. With `all`, no loss carries over. */
const RECOVERIES = ['all', 'share', 'die', 'none'] as const

const percent = z.int().min(0).max(100)
const experiencePoints = z.int().min(0).max(100)

export const aftermathOptionsSchema = z.object({
  recovery: z.enum(RECOVERIES),
  recoveryWin: percent,
  recoveryDraw: percent,
  recoveryLoss: percent,
  recoveryTarget: z.int().min(2).max(6),
  experience: z.boolean(),
  experienceStanding: experiencePoints,
  experienceFeat: experiencePoints,
  experienceBest: experiencePoints,
  /** The experience at which a unit rolls on the honours table. */
  honourSteps: z.array(z.int().min(1).max(1000)).max(10),
  /** With more than 0, a list is a pool of at most this many points, from which each force is picked. */
  poolLimit: z.int().min(0).max(LIMITS.score),
  supply: z.boolean(),
  supplyShare: percent,
  underdog: z.boolean(),
  underdogStep: percent,
  underdogGap: z.number().min(0.1).max(1000),
  underdogMost: percent,
})
export type AftermathOptions = z.infer<typeof aftermathOptionsSchema>

export const AFTERMATH_DEFAULTS: AftermathOptions = {
  recovery: 'all',
  recoveryWin: 70,
  recoveryDraw: 60,
  recoveryLoss: 50,
  recoveryTarget: 4,
  experience: false,
  experienceStanding: 1,
  experienceFeat: 1,
  experienceBest: 1,
  honourSteps: [3, 7, 12],
  poolLimit: 0,
  supply: false,
  supplyShare: 10,
  underdog: false,
  underdogStep: 5,
  underdogGap: 3,
  underdogMost: 15,
}
