/** The facts of a campaign, sorted by the army that they bear on. */
import { groupBy } from '../../core/lists'
import { memoized } from '../../core/memo'
import { SIDES, type SideIndex } from '../../core/pair'
import type { Adjustment, TableRoll } from '../model/aftermath-facts'
import { armyIdAt, battlesInOrder, isYetToPlay, playerOf } from '../model/lookup'
import type { Battle, Campaign, Seat } from '../model/schema'

/** An army's part in a round: one of its battles, or none. */
export interface Attendance {
  armyId: string
  playerId: string
  round: number
  seated?: { battle: Battle; side: SideIndex; seat: Seat }
}

export interface ArmyFacts {
  attendances: Attendance[]
  rolls: TableRoll[]
  adjustments: Adjustment[]
}

const attendancesByArmy = memoized((campaign: Campaign) => {
  const attendances = campaign.rounds.flatMap((paired, index) => {
    const { byes, absent, unpaired } = paired
    const round = index + 1
    const seated = battlesInOrder(paired).flatMap((battle) =>
      SIDES.flatMap((side) =>
        battle.sides[side].seats.map((seat): Attendance => {
          const { armyId, playerId } = seat
          return { armyId, playerId, round, seated: { battle, side, seat } }
        }),
      ),
    )
    const idle = [...byes, ...absent, ...unpaired].map((playerId): Attendance => {
      return { armyId: armyIdAt(campaign, playerOf(campaign, playerId), round), playerId, round }
    })
    return [...seated, ...idle]
  })
  return groupBy(attendances, ({ armyId }) => armyId)
})

const rollsByArmy = memoized((rolls: TableRoll[]) => groupBy(rolls, ({ armyId }) => armyId))

const adjustmentsByArmy = memoized((adjustments: Adjustment[]) =>
  groupBy(adjustments, ({ change }) => ('armyId' in change ? change.armyId : undefined)),
)

export function factsOf(campaign: Campaign, armyId: string): ArmyFacts {
  return {
    attendances: attendancesByArmy(campaign).get(armyId) ?? [],
    rolls: rollsByArmy(campaign.rolls).get(armyId) ?? [],
    adjustments: adjustmentsByArmy(campaign.adjustments).get(armyId) ?? [],
  }
}

/** The round after which a change made now counts: before tonight's battle, if that is to come. */
export function roundBehind(campaign: Campaign, armyId: string): number {
  const latest = campaign.rounds.length
  const tonight = factsOf(campaign, armyId).attendances.filter(({ round }) => round === latest)
  return isYetToPlay(tonight.flatMap(({ seated }) => seated?.battle ?? [])) ? latest - 1 : latest
}
