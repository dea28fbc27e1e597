/** Which battles each army has had, and so when a change to it counts. */
import { groupBy } from '../../core/lists'
import { memoized } from '../../core/memo'
import { SIDES, type SideIndex } from '../../core/pair'
import { armyIdAt, playerOf } from '../model/lookup'
import { battlesInOrder, hasBegun, isSettled, isYetToPlay } from '../model/state-of-play'
import type { Battle, Campaign, Player, Seat } from '../model/schema'

/** An army's part in a round: one of its battles, or none. */
export interface ArmyAttendance {
  armyId: string
  playerId: string
  round: number
  seated?: { battle: Battle; side: SideIndex; seat: Seat }
}

const attendancesByArmy = memoized((campaign: Campaign) => {
  const attendances = campaign.rounds.flatMap((paired, index) => {
    const { byes, absent, unpaired } = paired
    const round = index + 1
    const seated = battlesInOrder(paired).flatMap((battle) =>
      SIDES.flatMap((side) =>
        battle.sides[side].seats.map((seat): ArmyAttendance => {
          const { armyId, playerId } = seat
          return { armyId, playerId, round, seated: { battle, side, seat } }
        }),
      ),
    )
    const idle = [...byes, ...absent, ...unpaired].map((playerId): ArmyAttendance => {
      return { armyId: armyIdAt(campaign, playerOf(campaign, playerId), round), playerId, round }
    })
    return [...seated, ...idle]
  })
  return groupBy(attendances, ({ armyId }) => armyId)
})

/** An army's part in each round, in the order in which it played. */
export function attendancesOf(campaign: Campaign, armyId: string): ArmyAttendance[] {
  return attendancesByArmy(campaign).get(armyId) ?? []
}

/** The round after which a change made now counts: before tonight's battle, if that is to come. */
export function roundBehind(campaign: Campaign, armyId: string): number {
  const latest = campaign.rounds.length
  const tonight = attendancesOf(campaign, armyId).filter(({ round }) => round === latest)
  return isYetToPlay(tonight.flatMap(({ seated }) => seated?.battle ?? [])) ? latest - 1 : latest
}

/** The army's last game so far in a round, after which a change made now counts. */
export function gameBehindArmy(campaign: Campaign, armyId: string, round: number): string | null {
  const battles = attendancesOf(campaign, armyId).flatMap((it) =>
    it.round === round ? (it.seated?.battle ?? []) : [],
  )
  return battles.findLast((battle) => isSettled(battle) || battle.desk)?.id ?? null
}

/** The latest round's tables that have no result yet, and whose list a new one would replace. */
export function tablesAwaiting(
  campaign: Campaign,
  { armyId }: Player,
): { battle: Battle; number: number }[] {
  return attendancesOf(campaign, armyId).flatMap(({ round: number, seated }) =>
    number === campaign.rounds.length && seated?.seat.rosterId && !hasBegun(seated.battle)
      ? { battle: seated.battle, number }
      : [],
  )
}
