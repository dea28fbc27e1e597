/** What everyone in the hall may know: the round, its tables, and the standings. */
import type { Condition } from '../../battle/rule-sets'
import { fingerprint } from '../../core/hash'
import { memoized } from '../../core/memo'
import type { Message } from '../../core/message'
import { bySide, type Pair } from '../../core/pair'
import { marksShownOn } from '../forces/sight'
import { standingForces } from '../forces/standing-forces'
import { holdingsAfter } from '../map/holdings'
import { planOf } from '../model/calendar'
import { playerOf, playersOn } from '../model/lookup'
import { roundInForce } from '../model/state-of-play'
import { hasMapRules } from '../model/parts-in-use'
import type { Badge, Battle, BattleResult, Campaign, Player } from '../model/schema'
import { playerView } from '../reports/player-view'
import { describeVerdict } from '../results/result-words'
import { scenarioOf } from '../scenarios/scenarios'
import { endingOf } from '../standings/ending'
import { standingsOf } from '../standings/standings'
import { teamStandings } from '../standings/teams'
import { midRoundTitle } from '../standings/title'

export interface Fixture {
  table: number
  sides: Pair<Badge[]>
  scenario: Message
  conditions: Condition[]
  result?: BattleResult
  verdict?: Message
}

export interface Hall {
  name: string
  /** The open round; 0 before the first. */
  round: number
  /** The campaign has ended. */
  isOver: boolean
  clockEndsAt?: string
  /** The organizer's notice for the round under way, or else for the next. */
  notice?: string
  fixtures: Fixture[]
  byes: Badge[]
  /** What to say of the standings while the round is being played. */
  midRound?: Message
  standings: {
    rank: number
    player: Badge
    points: number
    won: number
    drawn: number
    lost: number
  }[]
  teams: { rank: number; name: string; points: number }[]
}

export function badgeOf({ id, name, colour, emblem }: Player): Badge {
  return { id, name, colour, emblem }
}

export function fixtureOf(campaign: Campaign, battle: Battle): Fixture {
  return {
    table: battle.table,
    sides: bySide((side) => playersOn(campaign, battle.sides[side]).map(badgeOf)),
    scenario: scenarioOf(campaign, battle.scenario).name,
    conditions: battle.conditions ?? [],
    result: battle.result,
    verdict: describeVerdict(campaign, battle, campaign.rounds.length),
  }
}

export const hallOf = memoized((campaign: Campaign): Hall => {
  const { battles = [], byes = [], clockEndsAt } = campaign.rounds.at(-1) ?? {}
  const standings = standingsOf(campaign)
  return {
    name: campaign.name,
    round: campaign.rounds.length,
    isOver: endingOf(campaign) !== undefined,
    // Once every result is in, there is nothing left to hurry.
    clockEndsAt: roundInForce(campaign) === campaign.rounds.length ? clockEndsAt : undefined,
    notice: planOf(campaign, roundInForce(campaign)).notice,
    fixtures: battles.map((battle) => fixtureOf(campaign, battle)),
    byes: byes.map((id) => badgeOf(playerOf(campaign, id))),
    midRound: midRoundTitle(campaign, campaign.rounds.length),
    standings: standings.map(({ rank, player, points, won, drawn, lost }) => ({
      rank,
      player: badgeOf(player),
      points,
      won,
      drawn,
      lost,
    })),
    teams: teamStandings(campaign, standings).map(({ rank, team, points }) => ({
      rank,
      name: team.name,
      points,
    })),
  }
})

const fingerprintOf = memoized((part: object) => fingerprint(part))

/** A name for the map as a reader sees it, which changes when it has to be fetched again. */
export function mapEditionOf(campaign: Campaign, playerId?: string): string | undefined {
  if (!campaign.map) return undefined
  const seen = playerView(campaign, { playerId })
  return fingerprint([
    [seen.map, seen.territories, seen.ground].map((part) => part && fingerprintOf(part)),
    [...holdingsAfter(seen)],
    standingForces(seen).map(({ name, ownerId, regionId }) => [name, ownerId, regionId]),
    seen.rounds.at(-1)?.battles.map(({ table, territoryId }) => [table, territoryId]),
    hasMapRules(seen) && seen.territories.map(({ id }) => marksShownOn(seen, id)),
    seen.players.map(badgeOf),
    seen.rounds.length,
  ])
}
