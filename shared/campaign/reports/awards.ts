/** Something for those who are not on the podium. An award that all would share is not given. */
import { say, type Message } from '../../core/message'
import { armyAfter } from '../armies/veterans'
import { realmOf } from '../map/holdings'
import type { Campaign, Player } from '../model/schema'
import { raceOf } from '../standings/race'
import { standingsOf, type Standing } from '../standings/standings'

export interface Award {
  id: keyof ReturnType<typeof meritsIn>
  players: Player[]
  told: Message
}

const MOST_SHARERS = 3

interface Merit {
  count: number
  unit?: string
}

function meritsIn(
  campaign: Campaign,
): Record<
  'scored' | 'margin' | 'road' | 'climb' | 'realm' | 'veteran',
  (standing: Standing) => Merit
> {
  const race = new Map(
    raceOf(campaign).map(({ player, laps }) => [player.id, laps.map(({ rank }) => rank)]),
  )
  return {
    scored: ({ tieBreaks }) => ({ count: tieBreaks.scored }),
    margin: ({ rounds }) => ({
      count: Math.max(0, ...rounds.map(({ scores }) => (scores ? scores.own - scores.theirs : 0))),
    }),
    road: ({ tieBreaks }) => ({ count: tieBreaks.opponents }),
    climb: ({ player, rank, rounds }) => {
      const sinceJoining = race.get(player.id)?.slice((rounds[0]?.round ?? Infinity) - 1) ?? []
      return { count: Math.max(rank, ...sinceJoining) - rank }
    },
    realm: ({ player }) => ({ count: realmOf(campaign, player.id).length }),
    veteran: ({ player }) => {
      const [first] = armyAfter(campaign, player).veterans.toSorted(
        (a, b) => b.record.experience - a.record.experience,
      )
      return { count: first?.record.experience ?? 0, unit: first?.unit.name }
    },
  }
}

export function awardsOf(campaign: Campaign): Award[] {
  const standings = standingsOf(campaign)
  return Object.entries(meritsIn(campaign)).flatMap(([id, meritOf]) => {
    const merits = standings.map((standing) => ({ player: standing.player, ...meritOf(standing) }))
    const count = Math.max(0, ...merits.map((merit) => merit.count))
    const best = merits.filter((merit) => merit.count === count)
    if (count === 0 || best.length > MOST_SHARERS || best.length === merits.length) return []
    const units = best.flatMap(({ unit }) => unit ?? [])
    const told = say(`award.${id}.told`, { count, units })
    return { id: id as Award['id'], players: best.map(({ player }) => player), told }
  })
}
