/** What a change of result does to everything derived from it, told before it is made. */
import { produce } from 'immer'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { subjectName } from '../armies/adjustments'
import { tableName } from '../armies/offers'
import { armyAfter, everyArmy } from '../armies/veterans'
import { holdingsAfter, territoriesInPlay } from '../map/holdings'
import { playerOf, seatsOf, type LocatedBattle } from '../model/lookup'
import { everyTrack } from '../model/parts-in-use'
import type { BattleResult, Campaign, Player } from '../model/schema'
import { POINTS, type Track } from '../model/tracks'
import { stateAfter } from '../progress/state'
import type { UnitRecord } from '../progress/unit-record'
import { standingsOf } from '../standings/standings'
import { misfitsOf } from './misfits'

export const IMPACTS = ['standings', 'territories', 'armies', 'misfits'] as const
export type Impact = Record<(typeof IMPACTS)[number], Message[]>

/** Previews giving a battle this result. An undefined result clears the battle's result. */
export function impactOf(
  before: Campaign,
  { battle, number }: LocatedBattle,
  result: BattleResult | undefined,
): Impact {
  const after = produce(before, ({ rounds }) => {
    present(rounds[number - 1]?.battles.find(({ id }) => id === battle.id)).result = result
  })
  const known = new Set(misfitsOf(before).map(({ key }) => key))
  const armies = new Set(seatsOf(battle).map(({ armyId }) => armyId))
  const leaders = before.players.filter(({ armyId }) => armies.has(armyId))
  return {
    standings: movesInStandings(before, after),
    territories: changesOfOwner(before, after),
    armies: [
      ...leaders.flatMap((it) => changesInArmy(before, after, it)),
      ...rollsEarned(before, after),
    ],
    misfits: misfitsOf(after).flatMap(({ key, told }) => (known.has(key) ? [] : told)),
  }
}

function movesInStandings(before: Campaign, after: Campaign): Message[] {
  const former = new Map(standingsOf(before).map((line) => [line.player.id, line]))
  return standingsOf(after).flatMap(({ player: { id, name }, rank, points }) => {
    const was = present(former.get(id))
    const facts = { name, rank, points, formerRank: was.rank, formerPoints: was.points }
    if (rank === was.rank) return points === was.points ? [] : say('impact.points', facts)
    return points === was.points ? say('impact.rank', facts) : say('impact.pointsAndRank', facts)
  })
}

/** An owner may differ for some rounds only, if the territory has changed hands since. */
function changesOfOwner(before: Campaign, after: Campaign): Message[] {
  const rounds = before.rounds.map((_, index) => index + 1)
  return territoriesInPlay(before).flatMap(({ id, name: territory }) => {
    const ownerIn = (campaign: Campaign, round: number): string | undefined =>
      holdingsAfter(campaign, round).get(id)
    const differing = rounds.filter((round) => ownerIn(before, round) !== ownerIn(after, round))
    const last = differing.at(-1)
    if (last === undefined) return []
    const nameIn = (campaign: Campaign): string | Message => {
      const ownerId = ownerIn(campaign, last)
      return ownerId ? playerOf(campaign, ownerId).name : say('territory.nobody')
    }
    const facts = { territory, owner: nameIn(after), former: nameIn(before), round: last + 1 }
    return last === rounds.length ? say('impact.owner', facts) : say('impact.pastOwner', facts)
  })
}

function changesInArmy(before: Campaign, after: Campaign, player: Player): Message[] {
  const [was, is] = [armyAfter(before, player), armyAfter(after, player)]
  const changed = (key: string, unit: string, former: number, now: number): Message[] =>
    former === now ? [] : [say(`impact.${key}`, { name: player.name, unit, former, now })]
  const moved = (subject: string, track: Track, former: number, now: number): Message[] =>
    former === now
      ? []
      : [say('impact.track', { name: player.name, subject, track: track.name, former, now })]
  const names = ({ marks }: UnitRecord): string => JSON.stringify(marks.map(({ name }) => name))
  const ownTracks = everyTrack(after).filter(({ id, of }) => id !== POINTS && of !== 'unit')
  return [
    ...is.veterans.flatMap(({ unit, strength, record, tracks }, at) => {
      const former = present(was.veterans[at])
      return [
        ...changed('strength', unit.name, former.strength, strength),
        ...tracks.flatMap(({ track, value }) =>
          moved(unit.name, track, former.record.trackValue(track.id), value),
        ),
        ...(names(record) === names(former.record)
          ? []
          : [say('impact.marks', { name: player.name, unit: unit.name })]),
      ]
    }),
    ...ownTracks.flatMap((track) => {
      const [former, now] = [
        stateAfter(before).valueFor(player, track),
        stateAfter(after).valueFor(player, track),
      ]
      return former === now
        ? []
        : say('impact.ownTrack', { name: player.name, track: track.name, former, now })
    }),
  ]
}

function rollsEarned(before: Campaign, after: Campaign): Message[] {
  return everyArmy(after).flatMap(({ owed }, at) => {
    const former = everyArmy(before)[at]?.owed ?? []
    return owed
      .filter(
        ({ unitId, table }) => !former.some((it) => it.unitId === unitId && it.table === table),
      )
      .map(({ armyId, unitId, table }) =>
        say('impact.roll', {
          unit: subjectName(after, { armyId, unitId }),
          table: tableName(after, table) ?? '',
        }),
      )
  })
}
