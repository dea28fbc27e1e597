import { leastBy, range, sum } from '../../../core/lists'
import { say, type Message } from '../../../core/message'
import { withoutNoise } from '../../../core/numbers'
import { bySide, SIDES, type Pair, type SideIndex } from '../../../core/pair'
import { present } from '../../../core/result'
import { seededRandom, type Random } from '../../../dice/random'
import { playerOf, teamOf } from '../../model/lookup'
import type { Campaign, Player } from '../../model/schema'
import { settingsAt, type PairingSystem } from '../../model/settings'
import { standingsOf } from '../../standings/standings'
import { leagueOf, pairWithDropOuts } from './drop-outs'
import { areTeammates, meetings, type Entrant, type Pairing } from './field'
import { fairAttacker, recordOf, type RecordOf } from './record'
import { pairSwiss } from './swiss'
import { pairTeams } from './team-fixtures'

export interface PairedRound {
  /** The round's battles, in table order. */
  tables: { players: Pair<Player>; attacker: SideIndex; reason: Message }[]
  byes: Player[]
  rests: Player[]
}

/** Pairs the next round. The same campaign and attendance always give the same plan. */
export function planRound(campaign: Campaign, attending: Player[]): PairedRound {
  const round = campaign.rounds.length + 1
  const system = settingsAt(campaign, round).pairing
  const random = seededRandom(campaign.seed, 'pairing', round)
  const record = recordOf(campaign)
  const field = rankField(campaign, attending, record, random)
  const { pairs, bye, rests = [] } = pairField(campaign, field, round)
  return {
    tables: (system === 'teams' ? pairs : spreadOverTables(pairs, record)).map((pair) => ({
      players: bySide((side) => playerOf(campaign, pair[side].id)),
      attacker: fairAttacker(record, [[pair[0].id], [pair[1].id]], random.pick(SIDES)),
      reason: system === 'teams' ? teamReason(campaign, pair) : reasonFor(pair, system, round),
    })),
    byes: bye ? [playerOf(campaign, bye.id)] : [],
    rests: rests.map(({ id }) => playerOf(campaign, id)),
  }
}

/** Pairs a field, given best first, by the round's system. Free pairing is treated as Swiss. */
function pairField(campaign: Campaign, field: Entrant[], round: number): Pairing {
  const { pairing } = settingsAt(campaign, round)
  if (pairing === 'teams') return pairTeams(campaign, field, round)
  return pairing === 'league'
    ? pairWithDropOuts(field, leagueOf(campaign), round)
    : pairSwiss(field)
}

/** Ranks the players, best first. Lots settle shared ranks, as for everyone in round 1. */
function rankField(
  campaign: Campaign,
  attending: Player[],
  record: RecordOf,
  random: Random,
): Entrant[] {
  const ids = new Set(attending.map((player) => player.id))
  return random
    .shuffle(standingsOf(campaign).filter(({ player }) => ids.has(player.id)))
    .sort((a, b) => a.rank - b.rank)
    .map(({ player: { id, teamId }, points }) => ({ id, teamId, points, ...record(id) }))
}

/** Each pair takes the first free table at which its players have sat least. */
function spreadOverTables(pairs: Pair<Entrant>[], record: RecordOf): Pair<Entrant>[] {
  const free = new Set(range(pairs.length).map((index) => index + 1))
  const seated: Pair<Entrant>[] = []
  for (const pair of pairs) {
    const visited = pair.flatMap(({ id }) => record(id).tables)
    const visits = (table: number): number => sum(visited.map((each) => Number(each === table)))
    const table = present(leastBy([...free], visits))
    free.delete(table)
    seated[table - 1] = pair
  }
  return seated
}

function reasonFor([first, second]: Pair<Entrant>, system: PairingSystem, round: number): Message {
  if (areTeammates(first, second)) return say('pairing.teammates')
  if (meetings(first, second) > 0) return say('pairing.rematch')
  if (system === 'league') return say('pairing.fixture')
  if (round === 1) return say('pairing.drawn')
  const gap = withoutNoise(first.points - second.points)
  return gap === 0
    ? say('pairing.level', { count: first.points })
    : say('pairing.gap', { count: gap })
}

function teamReason(campaign: Campaign, pair: Pair<Entrant>): Message {
  const [first, second] = bySide((side) => teamOf(campaign, pair[side].teamId)?.name ?? '')
  return say('pairing.teams', { first, second })
}
