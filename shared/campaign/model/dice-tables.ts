/** The one kind of table that honours, scars and injuries are rolled on. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { range } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { faultless } from '../../core/validate'
import { wordedName, wordedProse } from '../../core/wording'

export const TABLE_NAMES = ['honours', 'scars', 'injuries'] as const
export type TableName = (typeof TABLE_NAMES)[number]

/** The effects that change a figure by steps. `EFFECTS` adds those that keep a unit away. */
const STEPPED_EFFECTS = ['quality', 'strengthPoints', 'command', 'vision'] as const
export const EFFECTS = ['none', ...STEPPED_EFFECTS, 'miss', 'death'] as const
export type Effect = (typeof EFFECTS)[number]

/** What a row leaves on a unit. */
export const markSchema = z.object({
  name: wordedName,
  text: wordedProse,
  effect: z.enum(EFFECTS),
  by: z.int().min(-10).max(10),
})
export type Mark = z.infer<typeof markSchema>

export const TABLE_DICE = [1, 2, 3] as const

const draftSchema = z.object({
  dice: z.literal(TABLE_DICE),
  rows: z.array(markSchema.extend({ from: z.int(), to: z.int() })).max(LIMITS.tableRows),
})
export type DiceTable = z.infer<typeof draftSchema>

function totalsOf({ dice }: Pick<DiceTable, 'dice'>): number[] {
  return range(5 * dice + 1).map((step) => dice + step)
}

function rowsFor({ rows }: DiceTable, total: number): DiceTable['rows'] {
  return rows.filter(({ from, to }) => from <= total && total <= to)
}

/** Every total that the dice can give must have one row, and every row such a total. */
function tableFault(table: DiceTable): Message | undefined {
  const stray = table.rows.find(
    ({ from, to }) => from > to || from < table.dice || to > 6 * table.dice,
  )
  if (stray) {
    const { name, from, to } = stray
    return say('diceTable.stray', { name, from, to, least: table.dice, most: 6 * table.dice })
  }
  const total = totalsOf(table).find((each) => rowsFor(table, each).length !== 1)
  if (total === undefined) return undefined
  const [first, second] = rowsFor(table, total)
  if (!first || !second) return say('diceTable.hole', { total })
  return say('diceTable.overlap', { total, first: first.name, second: second.name })
}

export const diceTableSchema = faultless(draftSchema, tableFault)

export function markFor(table: DiceTable, total: number): Mark {
  const { name, text, effect, by } = present(rowsFor(table, total)[0])
  return { name, text, effect, by }
}
