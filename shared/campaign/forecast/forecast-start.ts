/** What every simulated season starts from. */
import { mean, range, sum } from '../../core/lists'
import { bySide, type Pair } from '../../core/pair'
import { sumPoints } from '../../rosters/roster'
import { armyAfter, fieldedCost } from '../armies/veterans'
import { realmOf } from '../map/holdings'
import { territoriesInPlay } from '../map/territories'
import { budgetAt, playerIdsOn } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import { hasAftermath } from '../model/parts-in-use'
import type { Campaign, Player, Round } from '../model/schema'
import { settingsAt, type Settings } from '../model/settings'
import { incomeAt } from '../model/territory'
import { SUPPLY } from '../model/tracks'
import type { PlayedGame } from '../progress/games'
import { withRoundsAhead } from '../reports/season-calendar'
import type { Entrant } from '../rounds/pairing/field'
import { recordOf } from '../rounds/pairing/record'
import { standingsOf } from '../standings/standings'

export interface Contender extends Entrant {
  player: Player
  met: Map<string, number>
  games: PlayedGame[]
  /** The campaign points that come from entries, and not from games. */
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
  /** In a league or between teams, the pairing of a round to come, which no result changes. */
  fixtureList?: Round
}

export interface ForecastStart {
  campaign: Campaign
  lastRound: number
  contenders: Contender[]
  rounds: RoundToPlay[]
  territories: { count: number; income: number }
}

export function forecastStartOf(whole: Campaign, lastRound: number): ForecastStart {
  const campaign = { ...whole, rounds: whole.rounds.slice(0, lastRound) }
  const ahead = withRoundsAhead({ ...campaign, plannedRounds: lastRound })
  const land = territoriesInPlay(campaign)
  return {
    campaign,
    lastRound,
    contenders: contendersOf(campaign),
    rounds: range(lastRound)
      .map((index) => ({ ...roundToPlay(campaign, index + 1), fixtureList: ahead.rounds[index] }))
      .filter(({ fixtures }) => fixtures?.length !== 0),
    territories: { count: land.length, income: mean(land.map((it) => incomeAt(it, lastRound))) },
  }
}

function contendersOf(campaign: Campaign): Contender[] {
  const record = recordOf(campaign)
  return standingsOf(campaign).map(({ player, points, games, entries }) => {
    const { id, teamId } = player
    const { met, byes } = record(id)
    const army = hasAftermath(campaign) ? armyAfter(campaign, player) : undefined
    const worth = sumPoints(army?.roster?.units ?? [])
    return {
      ...{ id, teamId, player, points, met, byes },
      games,
      adjusted: sum(entries.map((entry) => entry.points)),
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
    budget: budgetAt(campaign, number),
    fixtures,
  }
}
