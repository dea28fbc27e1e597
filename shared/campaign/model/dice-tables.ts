/** A club's tables, and the marks that their rows leave. */

import Fraction from 'fraction.js'
import { z } from 'zod'
import { withoutUndefined } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { groupBy } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { faultAt, faultless } from '../../core/validate'
import { wordedName, wordedProse } from '../../core/wording'
import { oddsOfTotals, parseDice, type TableDice } from '../../dice/table-dice'
import { effectsSchema, ruleFault, thresholdSchema, type RuleLike } from './club-rules'
import { trackIdSchema } from './tracks'

/** The effects that change a figure by steps. `EFFECTS` adds those that keep a unit away. */
export const STEPPED_EFFECTS = ['quality', 'strengthPoints', 'command', 'vision'] as const
export const EFFECTS = ['none', ...STEPPED_EFFECTS, 'miss', 'death'] as const
export type Effect = (typeof EFFECTS)[number]

/** A lasting, named note on a unit, an army, a force or a region. */
export const markSchema = z.object({
  name: wordedName,
  text: wordedProse,
  effect: z.enum(EFFECTS),
  by: z.int().min(-10).max(10),
})
export type Mark = z.infer<typeof markSchema>

export const TABLE_HOLDERS = ['unit', 'army', 'force', 'region'] as const
export type TableHolder = (typeof TABLE_HOLDERS)[number]

const rowSchema = z.strictObject({
  /** The least total that gives the row. The first row also takes any total below its own. */
  from: z.int().min(-LIMITS.score).max(LIMITS.score),
  name: wordedName,
  text: wordedProse.optional(),
  /** The row leaves a mark of its name. */
  mark: z.boolean().optional(),
  /** What that mark does under a rule set. */
  effect: markSchema.shape.effect.optional(),
  by: markSchema.shape.by.optional(),
  then: effectsSchema.optional(),
})
export type TableRow = z.infer<typeof rowSchema>

/** What a row does, beside its name. A roll keeps a copy, so that editing the table changes no unit. */
export const rowOutcomeSchema = z.object({
  mark: z.boolean(),
  then: effectsSchema.optional(),
  counts: thresholdSchema.optional(),
})
export type RowOutcome = z.infer<typeof rowOutcomeSchema>

export const draftTableSchema = z.strictObject({
  name: wordedName,
  of: z.enum(TABLE_HOLDERS),
  dice: z.string().max(20),
  /** The id of a track that is added to the dice. */
  plus: trackIdSchema.optional(),
  /** What each of its marks adds to a track, for as long as it is held. */
  counts: thresholdSchema.optional(),
  rows: z.array(rowSchema).min(1).max(LIMITS.tableRows),
})
export type DiceTable = z.infer<typeof draftTableSchema>

export const diceTableSchema = faultless(draftTableSchema, tableFault)

export function tableFault({ dice, rows, of }: DiceTable): Message | undefined {
  if (!parseDice(dice)) return faultAt(['dice'], say('diceTable.fault.dice', { dice }))
  for (const [at, { from, name, then = [] }] of rows.entries()) {
    const previous = rows[at - 1]
    const isEarly = previous && from <= previous.from
    const cause = isEarly
      ? say('scale.fault.order', { name, previous: previous.name })
      : then.some(({ take }) => take)
        ? say('rule.fault.takeByTable')
        : ruleFault({ then }, `${of}Deed`)
    if (cause) return faultAt(['rows', at], cause)
  }
  return undefined
}

export function diceOf({ dice }: DiceTable): TableDice {
  return present(parseDice(dice))
}

export function rowAt({ rows }: Pick<DiceTable, 'rows'>, total: number): TableRow {
  return present(rows.findLast(({ from }) => from <= total) ?? rows[0])
}

export function markOf({ name, text = '', effect = 'none', by = 0 }: Omit<TableRow, 'from'>): Mark {
  return { name, text, effect, by }
}

export function outcomeOf({ counts }: DiceTable, { mark = false, then }: TableRow): RowOutcome {
  return withoutUndefined({ mark, then, counts })
}

/** The exact chance of each row, with that much added to the dice. */
export function oddsOfRows(table: DiceTable, plus = 0): Fraction[] {
  const totals = groupBy(oddsOfTotals(diceOf(table)), ({ outcome }) => rowAt(table, outcome + plus))
  return table.rows.map((row) =>
    (totals.get(row) ?? []).reduce((soFar, { p }) => soFar.add(p), new Fraction(0)),
  )
}

/** A row as a rule, in which its mark's count is one more effect, so that its names can be checked. */
export function partsOfRow({ then = [], counts }: Omit<RowOutcome, 'mark'>): RuleLike[] {
  return [{ then: counts ? [...then, { add: counts.value, to: counts.track }] : then }]
}

export function partsOfTable({ rows, plus, counts }: DiceTable): RuleLike[] {
  const reading = { if: plus ? { atLeast: { track: plus, value: 0 } } : {}, then: [] }
  return [...rows.flatMap(({ then }) => partsOfRow({ then, counts })), reading]
}
