/** What the organizer announces of a round, which may be long before it is paired. */

import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { storedName } from '../../core/names'
import { prose } from '../../core/wording'

export const roundPlanSchema = z.object({
  round: z.int().min(1).max(LIMITS.rounds),
  /** Once the round is paired, its own date counts instead. */
  date: z.iso.date().optional(),
  /** A round that has a last day is a period. */
  lastDay: z.iso.date().optional(),
  listsDue: z.iso.date().optional(),
  host: storedName.optional(),
  notice: prose.optional(),
})
export type RoundPlan = z.infer<typeof roundPlanSchema>

export const DAY_MS = 24 * 60 * 60 * 1000

/** How many days the second date comes after the first. */
export function daysBetween(first: string, second: string): number {
  return Math.round((Date.parse(second) - Date.parse(first)) / DAY_MS)
}

export const PLAN_FIELDS = ['date', 'lastDay', 'listsDue', 'host', 'notice'] as const

interface Planned {
  calendar: RoundPlan[]
  rounds: { date: string }[]
}

export function planOf({ calendar, rounds }: Planned, round: number): RoundPlan {
  const plan = calendar.find((each) => each.round === round)
  return { ...plan, round, date: rounds[round - 1]?.date ?? plan?.date }
}

/** The round whose period holds a day, if any does. */
export function roundOnDay(campaign: Planned, day: string): number | undefined {
  const plans = campaign.calendar.map(({ round }) => planOf(campaign, round))
  return plans.find(({ date, lastDay }) => date && lastDay && date <= day && day <= lastDay)?.round
}

export function isOutsidePeriod({ date = '', lastDay }: RoundPlan, day: string): boolean {
  return lastDay !== undefined && (day < date || day > lastDay)
}
