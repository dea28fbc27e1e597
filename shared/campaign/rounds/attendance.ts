/** What has been noted for the round about to be paired. */
import { activePlayers } from '../model/lookup'
import type { Attendance, Campaign } from '../model/schema'

/** Whoever has left the campaign since is passed over. */
export function attendanceOf(campaign: Campaign): Attendance {
  const round = campaign.rounds.length + 1
  const { absent = [], arranged = [] } =
    campaign.attendance?.round === round ? campaign.attendance : {}
  const active = new Set(activePlayers(campaign).map(({ id }) => id))
  return {
    round,
    absent: absent.filter((id) => active.has(id)),
    arranged: arranged.filter((sides) => sides.flat().every((id) => active.has(id))),
  }
}
