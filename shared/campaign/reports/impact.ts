/** What a change of result does to everything derived from it, told before it is made. */
import { produce } from 'immer'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { armyAfter, everyArmy } from '../armies/veterans'
import { holdingsAfter, territoriesInPlay } from '../map/holdings'
import { hasAftermath } from '../model/aftermath-options'
import { playerOf, seatsOf, unitName, type LocatedBattle } from '../model/lookup'
import type { BattleResult, Campaign, Player } from '../model/schema'
import { SUPPLY } from '../model/tracks'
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
  const leaders = hasAftermath(before)
    ? before.players.filter(({ armyId }) => armies.has(armyId))
    : []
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
  return [
    ...is.veterans.flatMap(({ unit, strength, record }, at) => {
      const former = present(was.veterans[at])
      return [
        ...changed('strength', unit.name, former.strength, strength),
        ...changed('experience', unit.name, former.record.experience, record.experience),
      ]
    }),
    ...changed('supply', '', was.army.balance(SUPPLY), is.army.balance(SUPPLY)),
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
          unit: unitName(after, armyId, unitId),
          table: say(`diceTable.name.${table}`),
        }),
      )
  })
}
