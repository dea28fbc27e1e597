import { z } from 'zod'
import { DEFAULT_DICE_TABLES } from './default-tables'
import { diceTableSchema } from './dice-tables'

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
  honours: diceTableSchema,
  scars: diceTableSchema,
  injuries: diceTableSchema,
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
  ...DEFAULT_DICE_TABLES,
  supply: false,
  supplyShare: 10,
  underdog: false,
  underdogStep: 5,
  underdogGap: 3,
  underdogMost: 15,
}

/** Whether a battle leaves anything on its units. */
export function marksUnits({ recovery, experience }: Partial<AftermathOptions>): boolean {
  return experience === true || (recovery !== undefined && recovery !== 'all')
}

/** Whether any round's settings turn on lasting losses, experience or supply. */
export function hasAftermath({
  settings,
}: {
  settings: { values: Partial<AftermathOptions> }[]
}): boolean {
  return settings.some(({ values }) => marksUnits(values) || values.supply)
}
