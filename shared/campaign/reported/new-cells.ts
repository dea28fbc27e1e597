/** The entries on the tracks that a table's rows make. */
import { groupBy, sum } from '../../core/lists'
import { say } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { present } from '../../core/result'
import type { ReportedCell } from '../commands/reported'
import { playerOf } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { trackOf } from '../model/tracks'
import { holdersAt } from '../progress/attendees'
import { cellKey, gridOf } from '../progress/grid'
import { entrantKey, entrantName } from './identify'
import type { Entry } from './planned-line'

/** A player's figures in one round add up, and replace what the round's grid has. */
export function newCells(campaign: Campaign, entries: Entry[]): ReportedCell[] {
  const figures = entries.flatMap((entry) =>
    (entry.report.tracks ?? []).flatMap(({ trackId, side, amount }) =>
      (entry.game?.sides[side] ?? []).map((player) => ({
        entry,
        round: entry.round ?? 1,
        player,
        trackId,
        amount,
      })),
    ),
  )
  return [
    ...groupBy(figures, (it) => [it.round, entrantKey(it.player), it.trackId].join()).values(),
  ].flatMap((same) => {
    const { entry, round, player, trackId } = present(same[0])
    const amount = withoutNoise(sum(same.map((it) => it.amount)))
    const { of, name } = trackOf(campaign, trackId)
    const subjectId =
      typeof player === 'string'
        ? holdersAt(campaign, playerOf(campaign, player), round)[of]
        : undefined
    const former = subjectId
      ? (gridOf(campaign, round).get(cellKey({ subjectId, trackId }))?.amount ?? 0)
      : 0
    if (former === amount) return []
    if (entry.status === 'known') entry.status = 'tracks'
    if (former !== 0) {
      entry.takenFor.push(
        say('reported.trackWas', { name: entrantName(campaign, player), track: name, former }),
      )
    }
    return { round, player, trackId, amount }
  })
}
