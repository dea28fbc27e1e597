/** One simulated season, through the campaign's own pairing, scoring and recovery. */
import { mean, sum } from '../../core/lists'
import { bySide, opposite, SIDES, type Pair } from '../../core/pair'
import { present } from '../../core/result'
import type { Random } from '../../dice/random'
import type { Side } from '../model/schema'
import { settingsAt, type Settings } from '../model/settings'
import type { PlayedGame } from '../progress/games'
import { isWin } from '../results/verdict'
import { pairingExtras } from '../rounds/pairing/budgets'
import type { Entrant, Pairing } from '../rounds/pairing/field'
import { pairSwiss } from '../rounds/pairing/swiss'
import { countedGames, standingsFrom, totalOf } from '../standings/standings'
import type { Contender, ForecastStart, RoundToPlay } from './forecast-start'
import { clash, sharesRegained } from './model'
import { bonusFor, followedSettings, judgeClash, rangeOfPoints, simulatedOccasion } from './scoring'

export interface SeasonOutcome {
  /** The season's winners: more than one if they share the first rank. */
  winnerIds: string[]
  /** The title was beyond doubt before the last round. */
  runaway: boolean
}

export class Season {
  readonly #contenders: Map<string, Contender>
  readonly #active: Contender[]
  #freeLand: number

  constructor(
    private readonly start: ForecastStart,
    private readonly random: Random,
  ) {
    const contenders = start.contenders.map((each) => ({
      ...each,
      met: new Map(each.met),
      games: [...each.games],
    }))
    this.#contenders = new Map(contenders.map((each) => [each.id, each]))
    this.#active = contenders.filter(({ player }) => !player.dropped)
    this.#freeLand = start.territories.count - sum(contenders.map((each) => each.territories))
  }

  play(): SeasonOutcome {
    const { rounds, lastRound } = this.start
    let runaway = false
    for (const round of rounds) {
      if (!round.fixtures && this.#isConquered(round.settings)) {
        return { winnerIds: this.#winners(), runaway: true }
      }
      if (round.number === lastRound) runaway = this.#isOutOfReach(round.settings)
      this.#playRound(round)
    }
    return { winnerIds: this.#winners(), runaway }
  }

  #playRound(round: RoundToPlay): void {
    const { fixtures, settings, budget } = round
    for (const { sides, budgets } of fixtures ?? []) {
      this.#fight(
        round,
        bySide((side) => sides[side].flatMap((id) => this.#contenders.get(id) ?? [])),
        budgets,
      )
    }
    const { pairs = [], bye } = fixtures || this.#active.length < 2 ? {} : this.#pair(round)
    for (const pair of pairs) {
      const rivals = bySide((side) => this.#contender(pair[side]))
      const bonus = bySide((side) => {
        const { points } = rivals[side]
        const occasion = simulatedOccasion(round, points, rivals[opposite(side)].points - points)
        return sum(Object.values(pairingExtras(followedSettings(settings), occasion)))
      })
      for (const side of SIDES) {
        rivals[side].met.set(
          pair[opposite(side)].id,
          (rivals[side].met.get(pair[opposite(side)].id) ?? 0) + 1,
        )
      }
      this.#fight(
        round,
        [[rivals[0]], [rivals[1]]],
        bySide((side) => (budget * (100 + bonus[side])) / 100),
      )
    }
    if (bye) {
      this.#contender(bye).byes += 1
      this.#score(this.#contender(bye), round, {
        outcome: 'bye',
        points: settings.byePoints,
        opponentIds: [],
      })
    }
    if (settings.supply) for (const contender of this.#active) this.#resupply(contender, round)
  }

  /** Pairs a round. Level players are ranked by lot, and free pairing is treated as Swiss. */
  #pair({ fixtureList }: RoundToPlay): Pairing {
    if (!fixtureList) {
      return pairSwiss(
        this.random.shuffle(this.#active).sort((a, b) => b.points - a.points),
        { hasty: true },
      )
    }
    const [bye] = fixtureList.byes
    const seatedOn = ({ seats }: Side): Contender =>
      this.#contender({ id: present(seats[0]).playerId })
    return {
      pairs: fixtureList.battles.map(({ sides }) => bySide((side) => seatedOn(sides[side]))),
      bye: bye === undefined ? undefined : this.#contender({ id: bye }),
    }
  }

  #contender({ id }: Pick<Entrant, 'id'>): Contender {
    return present(this.#contenders.get(id))
  }

  #fight(round: RoundToPlay, sides: Pair<Contender[]>, budgets: Pair<number>): void {
    const fielded = bySide(
      (side) =>
        budgets[side] *
        (sides[side].length > 0 ? mean(sides[side].map(({ strength }) => strength)) : 1),
    )
    const fought = clash(fielded, this.random)
    const { losses, scores } = fought
    const { outcomes, points, row } = judgeClash(fought, round.settings, round.budget)
    for (const side of SIDES) {
      const enemies = sides[opposite(side)]
      const lost = losses[side] * (1 - sharesRegained(outcomes[side], round.settings) / 100)
      for (const contender of sides[side]) {
        contender.strength *= 1 - lost
        this.#score(contender, round, {
          outcome: outcomes[side],
          points: points[side],
          row,
          opponentIds: enemies.map(({ id }) => id),
          scores: { own: scores[side], theirs: scores[opposite(side)] },
        })
      }
      const [winner, loser] = [sides[side][0], enemies[0]]
      if (winner && loser && isWin(outcomes[side])) this.#takeLand(winner, loser)
    }
  }

  #score(
    contender: Contender,
    round: RoundToPlay,
    result: Omit<PlayedGame, 'playerId' | 'round' | 'bonus'>,
  ): void {
    const game = { playerId: contender.id, round: round.number, bonus: 0, ...result }
    game.bonus = bonusFor(round, game)
    contender.games.push(game)
    const counted = countedGames(contender.games, round.settings.bestGames)
    contender.points = counted.reduce((total, each) => total + totalOf(each), contender.adjusted)
  }

  /** Free land is fought over first; after that, the stake is the loser's one time in two. */
  #takeLand(winner: Contender, loser: Contender): void {
    if (this.#freeLand > 0) this.#freeLand -= 1
    else if (loser.territories > 0 && (winner.territories === 0 || this.random.between(0, 1))) {
      loser.territories -= 1
    } else return
    winner.territories += 1
  }

  #resupply(contender: Contender, { settings, budget }: RoundToPlay): void {
    contender.supply +=
      (budget * settings.supplyShare) / 100 + contender.territories * this.start.territories.income
    const spent = Math.max(Math.min(contender.supply, (1 - contender.strength) * budget), 0)
    contender.supply -= spent
    if (spent > 0) contender.strength += spent / budget
  }

  #isConquered({ territoriesToWin }: Settings): boolean {
    if (territoriesToWin === 0) return false
    const held = new Map<string, number>()
    for (const { id, teamId = id, territories } of this.#contenders.values()) {
      held.set(teamId, (held.get(teamId) ?? 0) + territories)
    }
    return Math.max(...held.values()) >= territoriesToWin
  }

  #isOutOfReach(settings: Settings): boolean {
    const [first = 0, second = 0] = [...this.#contenders.values()]
      .map(({ points }) => points)
      .sort((a, b) => b - a)
    const { least, most } = rangeOfPoints(settings)
    return first + least > second + most
  }

  #winners(): string[] {
    const { campaign, lastRound } = this.start
    const settings = settingsAt(campaign, lastRound)
    const standings = standingsFrom(campaign, (id) => this.#contender({ id }).games, lastRound)
    const held = (id: string): number =>
      this.#isConquered(settings) ? this.#contender({ id }).territories : 0
    const most = Math.max(...standings.map(({ player }) => held(player.id)))
    const claimants = standings.filter(({ player }) => held(player.id) === most)
    return claimants
      .filter(({ rank }) => rank === claimants[0]?.rank)
      .map(({ player }) => player.id)
  }
}
