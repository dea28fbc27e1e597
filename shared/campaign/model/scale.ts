/** A scale turns the winner's lead into a name and both sides' campaign points. */

import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say, type Message } from '../../core/message'
import { faultAt, faultless } from '../../core/validate'
import { isCalled, wordedName } from '../../core/wording'

export const campaignPoints = z.number().min(-1000).max(1000)

/** A lead is counted in victory points, or in percent of the budget. */
export const SCALE_MEASURES = ['lead', 'percent'] as const

const rowSchema = z.strictObject({
  /** The least lead that reaches the row. It runs up to the next, so a scale has no hole. */
  from: z.number().min(0).max(LIMITS.score),
  name: wordedName,
  draw: z.boolean().optional(),
  /** The row also asks for a score of this many times the opponent's. */
  ratio: z.number().min(1).max(1000).optional(),
  /** The points of the side ahead, and of the other. */
  points: z.tuple([campaignPoints, campaignPoints]),
  /** How many steps a beaten force falls back on the map, which is usually one; or it leaves the map. */
  fallBack: z.union([z.int().min(1).max(10), z.literal('scatter')]).optional(),
})
export type ScaleRow = z.infer<typeof rowSchema>

const draftSchema = z.strictObject({
  by: z.enum(SCALE_MEASURES),
  rows: z.array(rowSchema).min(1).max(LIMITS.scaleRows),
})
export type Scale = z.infer<typeof draftSchema>

export const scaleSchema = faultless(draftSchema, scaleFault)

export function hasRowNamed({ rows }: Scale, name: string): boolean {
  return rows.some((row) => isCalled(row.name, name))
}

function scaleFault({ rows }: Scale): Message | undefined {
  for (const [at, row] of rows.entries()) {
    const cause = rowFault(row, rows[at - 1])
    if (cause) return faultAt(['rows', at], cause)
  }
  return rows.every(({ draw }) => draw) ? say('scale.fault.noWin') : undefined
}

function rowFault(row: ScaleRow, previous: ScaleRow | undefined): Message | undefined {
  const { name, from, ratio = 0 } = row
  if (!previous) return from > 0 || ratio > 0 ? say('scale.fault.firstRow', { name }) : undefined
  const asksForMore =
    from > previous.from || (from === previous.from && ratio > (previous.ratio ?? 0))
  if (!asksForMore) return say('scale.fault.order', { name, previous: previous.name })
  return row.draw && !previous.draw ? say('scale.fault.lateDraw', { name }) : undefined
}
