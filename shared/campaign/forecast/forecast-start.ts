/** What every simulated season starts from. */
import { groupBy, mean, range } from '../../core/lists'
import { bySide, type Pair } from '../../core/pair'
import { sumPoints } from '../../rosters/roster'
import { armyAfter, fieldedCost } from '../armies/veterans'
import { realmOf, territoriesInPlay } from '../map/holdings'
import { SUPPLY } from '../model/aftermath-facts'
import { hasAftermath } from '../model/aftermath-options'
import { isSettled, playerIdsOn } from '../model/lookup'
import type { Campaign, Player } from '../model/schema'
import { plannedBudget, settingsAt, type Settings } from '../model/settings'
import type { Entrant } from '../rounds/pairing/field'
import { leagueOrder } from '../rounds/pairing/plan-round'
import { recordOf } from '../rounds/pairing/record'
import { playedRounds, type PlayedRound } from '../standings/games'
import { standingsOf } from '../standings/standings'

export interface Contender extends Entrant {
  player: Player
  met: Map<string, number>
  lines: PlayedRound[]
  /** The campaign points that come from adjustments, and not from rounds. */
  adjusted: number
  /** The share of the army that can take the field. */
  strength: number
  supply: number
  territories: number
}

export interface Fixture {
  sides: Pair<string[]>
  budgets: Pair<number>
}

export interface RoundToPlay {
  number: number
  settings: Settings
  budget: number
  /** In a round already paired, the battles that still lack a result. */
  fixtures?: Fixture[]
}

export interface ForecastStart {
  campaign: Campaign
  lastRound: number
  contenders: Contender[]
  rounds: RoundToPlay[]
  league: string[]
  territories: { count: number; income: number }
}

export function forecastStartOf(whole: Campaign, lastRound: number): ForecastStart {
  const campaign = { ...whole, rounds: whole.rounds.slice(0, lastRound) }
  const land = territoriesInPlay(campaign)
  return {
    campaign,
    lastRound,
    contenders: contendersOf(campaign),
    rounds: range(lastRound)
      .map((index) => roundToPlay(campaign, index + 1))
      .filter(({ fixtures }) => fixtures?.length !== 0),
    league: leagueOrder(campaign),
    territories: { count: land.length, income: mean(land.map(({ income }) => income)) },
  }
}

function contendersOf(campaign: Campaign): Contender[] {
  const record = recordOf(campaign)
  const lines = groupBy(playedRounds(campaign, campaign.rounds.length), ({ playerId }) => playerId)
  return standingsOf(campaign).map(({ player, points, adjustments }) => {
    const { id, teamId } = player
    const { met, byes } = record(id)
    const army = hasAftermath(campaign) ? armyAfter(campaign, player) : undefined
    const worth = sumPoints(army?.roster?.units ?? [])
    return {
      ...{ id, teamId, player, points, met, byes },
      lines: lines.get(id) ?? [],
      adjusted: adjustments.reduce((total, each) => total + each.points, 0),
      strength: army && worth > 0 ? fieldedCost(army.veterans) / worth : 1,
      supply: army?.army.balance(SUPPLY) ?? 0,
      territories: realmOf(campaign, id).length,
    }
  })
}

function roundToPlay(campaign: Campaign, number: number): RoundToPlay {
  const paired = campaign.rounds[number - 1]
  const fixtures = paired?.battles
    .filter((battle) => !isSettled(battle))
    .map(({ sides }) => ({
      sides: bySide((side) => playerIdsOn(sides[side])),
      budgets: bySide((side) => sides[side].budget),
    }))
  return {
    number,
    settings: settingsAt(campaign, number),
    budget: paired?.budget ?? plannedBudget(campaign, number),
    fixtures,
  }
}
