/**
 * Runs the campaign's rules over its facts. In each round, tracks reset; forces take their
 * actions, and the map's rules run; each game goes through the scale, the game rules and the unit
 * rules; the round rules run; and then come the rolls, actions and entries made by hand.
 * What was entered between two games of an army counts between them.
 */

import { groupBy, mapValues, mean } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { bySide, opposite, SIDES, type SideIndex } from '../../core/pair'
import { present } from '../../core/result'
import {
  playerIdsOn,
  playersById,
  rankedPlayers,
  seatsOf,
  type NumberedRound,
} from '../model/lookup'
import { roleOfSide } from '../../rules/field'
import { battlesInOrder, isFought, isOver, isSettled, isYetToPlay } from '../model/state-of-play'
import type { Battle, Campaign, Player, Round, Seat } from '../model/schema'
import { tracksById } from '../model/tracks'
import { judge, type Judgement } from '../results/verdict'
import { scenarioOf } from '../scenarios/scenarios'
import { Accounts, type Holders } from './accounts'
import { attendeesOf, holdersAt, holdersIn, isByeOfADropOut } from './attendees'
import { isAnOrder, type EnteredFact } from './entered-facts'
import { FactApplier } from './fact-applier'
import { limitPassed, meetsSomeoneNew, type PlayedGame } from './games'
import { runMapRules, scoreRegions } from './map-turn'
import { Register } from './register'
import { tracksCompared, waitsForTheRoundsEnd } from './rules-in-force'
import type { ReadyRule } from './run-rule'
import { roundInPlay, Runner, subjectIn, type RoundInPlay, type Scene } from './runner'
import { fieldedIds, UnitRules } from './unit-games'
import type { Happening } from './unit-record'

/** A point in the fold, as the number of entries and events before it. */
export interface Moment {
  entries: number
  events: number
}

/** The part of a campaign that one run covers. */
export interface Stretch {
  facts: EnteredFact[]
  lastRound: number
  /** A run of the same campaign's first rounds, which are then not run again. */
  earlier?: Fold
}

export class Fold {
  readonly lastRound: number
  readonly accounts: Accounts
  readonly register: Register
  readonly runner: Runner
  games = new Map<string, PlayedGame[]>()
  /** The moment at which each battle began, by its id, and each round ended, by its number. */
  moments = new Map<string | number, Moment>()
  /** What each player's regions have so far added to their points. */
  #landScored = new Map<string, number>()
  readonly #units: UnitRules
  readonly #facts: FactApplier
  readonly #leaders = new Map<number, Map<string, Holders>>()

  /** A fold without units is quicker, and gives the same games and tracks unless a unit's rules change them. */
  constructor(
    private readonly campaign: Campaign,
    private readonly withUnits: boolean,
    { facts, lastRound, earlier }: Stretch,
  ) {
    this.lastRound = lastRound
    this.accounts = new Accounts(tracksById(campaign.tracks).values())
    this.register = new Register(this.accounts)
    this.runner = new Runner(campaign, this.accounts, this.register)
    this.#units = new UnitRules(this.runner)
    this.#facts = new FactApplier(this.runner, this.#units, (army, round) =>
      this.#armyHolders(army, round),
    )
    if (earlier) this.#resume(earlier)
    const first = earlier ? earlier.lastRound + 1 : 0
    const byRound = groupBy(
      facts.filter(({ round }) => round >= first),
      ({ round }) => round,
    )
    for (let number = first; number <= lastRound; number++) {
      this.#playRound(number, byRound.get(number) ?? [])
    }
  }

  #resume(earlier: Fold): void {
    this.runner.resume(earlier.runner)
    this.#units.resume(earlier.#units)
    this.games = mapValues(earlier.games, (games) => [...games])
    this.moments = new Map(earlier.moments)
    this.#landScored = new Map(earlier.#landScored)
  }

  #playRound(number: number, facts: EnteredFact[]): void {
    const { campaign } = this
    const round = campaign.rounds[number - 1]
    const now = roundInPlay(campaign, number)
    const waiting = new Set(facts)
    this.accounts.openRound(number, now.settings)
    if (round) {
      for (const fact of facts.filter(isAnOrder)) {
        waiting.delete(fact)
        this.#facts.apply(now, fact)
      }
      runMapRules(this.runner, now, round.id)
      this.#playBattles(now, round, waiting)
      for (const playerId of round.byes) this.#giveBye(now, round, this.#player(playerId))
      if (now.rules.round.length > 0) this.#endRound(now, round)
    } else {
      this.accounts.start(rankedPlayers(campaign).map((player) => holdersAt(campaign, player, 0)))
    }
    this.#facts.settleDebts(true)
    for (const fact of waiting) {
      this.#facts.apply(now, fact)
      this.#facts.settleDebts(false)
    }
    for (const armyId of this.withUnits ? Object.keys(campaign.armies) : []) {
      this.#units.checkVeterans(now, this.#armyHolders(armyId, number))
    }
    scoreRegions(this.runner, now, this.#landScored)
    this.#noteMoment(number)
  }

  #playBattles(now: RoundInPlay, round: Round, waiting: Set<EnteredFact>): void {
    const anchored = groupBy(
      [...waiting].filter(({ after }) => after !== undefined),
      ({ armyId }) => armyId,
    )
    const compared = tracksCompared(now.rules.game)
    const past = new Set<string | null | undefined>([null])
    const lastGames = new Map<string, string>()
    for (const battle of battlesInOrder(round)) {
      for (const { armyId } of seatsOf(battle)) {
        for (const fact of anchored.get(armyId) ?? []) {
          if (past.has(fact.after) && waiting.delete(fact)) this.#facts.apply(now, fact)
        }
        const last = lastGames.get(armyId)
        if (last && this.withUnits) {
          this.#units.checkVeterans(now, this.#armyHolders(armyId, now.number), last)
        }
        if (isSettled(battle)) lastGames.set(armyId, battle.id)
      }
      this.#noteMoment(battle.id)
      this.#playBattle(now, round, battle, compared)
      past.add(battle.id)
    }
  }

  #playBattle(now: RoundInPlay, round: Round, battle: Battle, compared: string[]): void {
    const judgement = judge(this.campaign, battle, now.number)
    if (!judgement) return
    const players = bySide((side) =>
      battle.sides[side].seats.map((it) => this.#player(it.playerId)),
    )
    const gaps = new Map(compared.map((id) => [id, this.#leadOfSecondSide(id, battle)]))
    const isVoid = players.some((side) => side.every(({ voided }) => voided))
    const { assignedRoles } = scenarioOf(this.campaign, battle.scenario)
    for (const side of SIDES) {
      for (const [at, seat] of battle.sides[side].seats.entries()) {
        const player = present(players[side][at])
        const earlier = this.#gamesOf(player.id)
        const game = gameOf(battle, { round, number: now.number }, judgement, side, at)
        game.skipped = isVoid || player.voided ? 'void' : limitPassed(game, earlier, now.settings)
        const force = (): string[] => fieldedIds(this.campaign, battle, seat)
        const scene = this.runner.sceneFor(now, holdersIn(seat, player), battle.id, { force })
        const { occasion } = scene
        scene.after = battle.id
        occasion.game = game
        occasion.scenario = battle.scenario
        occasion.role = assignedRoles ? roleOfSide(battle, side) : undefined
        occasion.newOpponent = meetsSomeoneNew(game, earlier)
        occasion.allied = players[side].length > 1
        occasion.guest = players[opposite(side)].some(({ guest }) => guest)
        occasion.gapOf = (id) => (gaps.get(id) ?? 0) * (side === 0 ? 1 : -1)
        this.runner.budgetChanges.delete(player.id)
        if (!player.guest) this.#countGame(scene, game)
        if (this.withUnits && isFought(battle)) this.#units.afterGame(scene, battle, seat, game)
      }
    }
  }

  #leadOfSecondSide(trackId: string, battle: Battle): number {
    const valueOn = (seat: Seat): number =>
      this.runner.valueFor(trackId, holdersIn(seat, this.#player(seat.playerId)), () =>
        fieldedIds(this.campaign, battle, seat),
      )
    const values = bySide((side) => mean(battle.sides[side].seats.map(valueOn)))
    return withoutNoise(values[1] - values[0])
  }

  #giveBye(now: RoundInPlay, round: Round, player: Player): void {
    const { number, settings } = now
    const game: PlayedGame = {
      playerId: player.id,
      round: number,
      points: settings.byePoints,
      bonus: 0,
      opponentIds: [],
      outcome: 'bye',
      skipped:
        player.voided || isByeOfADropOut(this.campaign, { round, number }) ? 'void' : undefined,
    }
    const scene = this.runner.sceneFor(now, holdersAt(this.campaign, player, number), round.id)
    scene.occasion.game = game
    this.#countGame(scene, game)
  }

  #countGame(scene: Scene, game: PlayedGame): void {
    this.#gamesOf(game.playerId).push(game)
    if (game.skipped) {
      game.points = 0
      return
    }
    this.accounts.score(game.playerId, game.points)
    game.bonus = this.#runForArmy(scene.now.rules.game, scene, game)
  }

  /** In the round under way, the rules wait for each player's first game. */
  #endRound(now: RoundInPlay, round: Round): void {
    const { number } = now
    const isLatest = number === this.campaign.rounds.length
    const hasEnded = !isLatest || isOver(round)
    const rules = now.rules.round.filter(({ rule }) => hasEnded || !waitsForTheRoundsEnd(rule))
    for (const { playerId, holders, battles } of attendeesOf(this.campaign, { round, number })) {
      if (isLatest && isYetToPlay(battles)) continue
      const scene = this.runner.sceneFor(now, holders, round.id)
      scene.occasion.played =
        this.#gamesOf(playerId).some((it) => it.round === number && it.outcome !== 'forfeit') ||
        (round.rests?.includes(playerId) ?? false)
      this.#runForArmy(rules, scene)
    }
  }

  /** A rule that changes an army's marks is written into its past. */
  #runForArmy(rules: ReadyRule[], scene: Scene, game?: PlayedGame): number {
    if (!this.withUnits) return this.runner.run(rules, scene, game)
    let points = 0
    for (const ready of rules) {
      const run = (): Happening => {
        points += this.runner.run([ready], scene, game)
        return { kind: 'rule', rule: ready.rule }
      }
      if (ready.rule.then.some((it) => it.giveMark ?? it.removeMarks)) {
        this.register.record(subjectIn(scene.holders), scene.now.number, run)
      } else run()
    }
    return withoutNoise(points)
  }

  /** An army's holders are those of the player who led it in that round. */
  #armyHolders(army: string, round: number): Holders {
    let leaders = this.#leaders.get(round)
    if (!leaders) {
      const everyone = this.campaign.players.map((player) =>
        holdersAt(this.campaign, player, round),
      )
      leaders = new Map(everyone.toReversed().map((holders) => [holders.army ?? '', holders]))
      this.#leaders.set(round, leaders)
    }
    return leaders.get(army) ?? { army }
  }

  #noteMoment(key: string | number): void {
    this.moments.set(key, {
      entries: this.accounts.entries.length,
      events: this.register.eventCount,
    })
  }

  #player(id: string): Player {
    return present(playersById(this.campaign.players).get(id))
  }

  #gamesOf(playerId: string): PlayedGame[] {
    const games = this.games.get(playerId) ?? []
    this.games.set(playerId, games)
    return games
  }
}

function gameOf(
  battle: Battle,
  { round, number }: NumberedRound,
  judgement: Judgement,
  side: SideIndex,
  place: number,
): PlayedGame {
  const { outcomes, points, scores, row } = judgement
  const { playerId, teamId } = present(battle.sides[side].seats[place])
  return {
    playerId,
    round: number,
    day: battle.date ?? round.date,
    outcome: outcomes[side],
    points: points[side],
    bonus: 0,
    opponentIds: playerIdsOn(battle.sides[opposite(side)]),
    scores: scores && { own: scores[side], theirs: scores[opposite(side)] },
    battle,
    row,
    teamId,
    skipped: undefined,
  }
}
