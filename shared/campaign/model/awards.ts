/** An award goes to the best at something, to the most of a track, or to whom the organizer names. */

import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say, type Message } from '../../core/message'
import { faultless, setOf } from '../../core/validate'
import { wordedName } from '../../core/wording'
import { idSchema } from './ids'
import { trackIdSchema } from './tracks'

export const MERITS = ['scored', 'margin', 'road', 'climb', 'realm', 'veteran'] as const
export type MeritName = (typeof MERITS)[number]

const draftSchema = z
  .strictObject({
    name: wordedName,
    merit: z.enum(MERITS),
    /** The id of a track. */
    most: trackIdSchema,
    /** The players to whom the organizer has given it. */
    to: setOf(idSchema),
  })
  .partial()
export type AwardRule = z.infer<typeof draftSchema>

function awardFault({ name, merit, most, to }: AwardRule): Message | undefined {
  const ways = [merit, most, to].filter(Boolean).length
  return ways > 1 || !(name ?? merit ?? most) ? say('award.fault') : undefined
}

export const awardsSchema = z.array(faultless(draftSchema, awardFault)).max(LIMITS.awards)

/** A campaign that has chosen no awards has one for each merit. */
export function awardRulesOf({ awards }: { awards?: AwardRule[] }): AwardRule[] {
  return awards ?? MERITS.map((merit) => ({ merit }))
}
