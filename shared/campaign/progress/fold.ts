/**
 * Runs the campaign's rules over its facts. In each round, tracks reset; each game goes through
 * the scale and the game rules; the round rules run; and then come the entries made by hand.
 */

import { groupBy, mean, range } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { present } from '../../core/result'
import { realmsAfter } from '../map/holdings'
import type { Adjustment } from '../model/aftermath-facts'
import type { Trigger } from '../model/club-rules'
import {
  armyIdAt,
  battlesInOrder,
  everyListing,
  isOver,
  isYetToPlay,
  playerIdsOn,
  rankedPlayers,
  type NumberedRound,
} from '../model/lookup'
import type { Battle, Campaign, Player } from '../model/schema'
import { settingsAt, type Settings } from '../model/settings'
import { SUPPLY, trackOf, tracksById } from '../model/tracks'
import { judge, type Judgement } from '../results/verdict'
import { scenarioOf } from '../scenarios/scenarios'
import { Accounts, type Holders } from './accounts'
import { attendeesOf, holdersAt, holdersIn, isByeOfADropOut, playersById } from './attendees'
import { limitPassed, meetsSomeoneNew, type PlayedGame } from './games'
import { rulesInForce, tracksCompared, waitsForTheRoundsEnd } from './rules-in-force'
import { sizeOfEffect, type Occasion, type ReadyRule } from './run-rule'

/** A change to the budget of a player's next game. The game that has it uses it up. */
export interface BudgetChange {
  round: number
  percent: number
  /** The round rules gave it, so it is for a later round. */
  afterTheRound: boolean
}

/** What one round gives every rule that runs in it. */
interface RoundInPlay extends NumberedRound {
  settings: Settings
  rules: Record<Trigger, ReadyRule[]>
  compared: string[]
  realms: ReturnType<typeof realmsAfter>
}

export class Fold {
  readonly accounts: Accounts
  readonly games = new Map<string, PlayedGame[]>()
  readonly budgetChanges = new Map<string, BudgetChange[]>()
  /** The value that each rule last saw for each player, by which it tells a threshold just reached. */
  readonly #lastSeen = new Map<string, number>()

  constructor(private readonly campaign: Campaign) {
    this.accounts = new Accounts(tracksById(campaign.tracks).values())
    const byHand = groupBy(campaign.adjustments, ({ round }) => round)
    this.accounts.openRound(0, settingsAt(campaign, 1))
    this.accounts.start(rankedPlayers(campaign).map((player) => holdersAt(campaign, player, 0)))
    for (const number of range(campaign.rounds.length + 1)) {
      const round = campaign.rounds[number - 1]
      if (round) this.#playRound({ round, number })
      for (const adjustment of byHand.get(number) ?? []) this.#enterByHand(adjustment)
    }
  }

  #playRound({ round, number }: NumberedRound): void {
    const settings = settingsAt(this.campaign, number)
    const rules = rulesInForce(settings)
    const realms = realmsAfter(this.campaign, number)
    const now = { round, number, settings, rules, realms, compared: tracksCompared(rules.game) }
    this.accounts.openRound(number, settings)
    for (const battle of battlesInOrder(round)) this.#playBattle(now, battle)
    for (const playerId of round.byes) this.#giveBye(now, this.#player(playerId))
    if (rules.round.length > 0) this.#endRound(now)
  }

  #playBattle(now: RoundInPlay, battle: Battle): void {
    const judgement = judge(this.campaign, battle, now.number)
    if (!judgement) return
    const players = bySide((side) =>
      battle.sides[side].seats.map((it) => this.#player(it.playerId)),
    )
    const holders = bySide((side) =>
      battle.sides[side].seats.map((seat) => holdersIn(seat, this.#player(seat.playerId))),
    )
    const gaps = new Map(now.compared.map((id) => [id, this.#leadOfSecondSide(id, holders)]))
    const isVoid = players.some((side) => side.every(({ voided }) => voided))
    const { assignedRoles } = scenarioOf(this.campaign, battle.scenario)
    for (const side of SIDES) {
      for (const [at, player] of players[side].entries()) {
        if (player.guest) continue
        const earlier = this.#gamesOf(player.id)
        const game = gameOf(battle, now, judgement, side, at)
        game.skipped = isVoid || player.voided ? 'void' : limitPassed(game, earlier, now.settings)
        const own = present(holders[side][at])
        const occasion = this.#occasion(now, own, game)
        occasion.scenario = battle.scenario
        occasion.role = !assignedRoles
          ? undefined
          : side === battle.attacker
            ? 'attacker'
            : 'defender'
        occasion.newOpponent = now.rules.game.length > 0 && meetsSomeoneNew(game, earlier)
        occasion.allied = players[side].length > 1
        occasion.guest = players[opposite(side)].some(({ guest }) => guest)
        occasion.gapOf = (id) => (gaps.get(id) ?? 0) * (side === 0 ? 1 : -1)
        this.budgetChanges.delete(player.id)
        this.#count(now, game, own, occasion)
      }
    }
  }

  #leadOfSecondSide(trackId: string, holders: Pair<Holders[]>): number {
    const values = bySide((side) =>
      mean(holders[side].map((it) => this.accounts.valueOf(trackId, it))),
    )
    return withoutNoise(values[1] - values[0])
  }

  #giveBye(now: RoundInPlay, player: Player): void {
    const { number: round, settings } = now
    const game: PlayedGame = {
      ...{ playerId: player.id, round, points: settings.byePoints, bonus: 0, opponentIds: [] },
      outcome: 'bye',
      skipped: player.voided || isByeOfADropOut(this.campaign, now) ? 'void' : undefined,
    }
    const holders = holdersAt(this.campaign, player, round)
    this.#count(now, game, holders, this.#occasion(now, holders, game))
  }

  #count(now: RoundInPlay, game: PlayedGame, holders: Holders, occasion: Occasion): void {
    this.#gamesOf(game.playerId).push(game)
    if (game.skipped) {
      game.points = 0
      return
    }
    this.accounts.score(game.playerId, game.points)
    game.bonus = this.#run(now.rules.game, holders, occasion, game)
  }

  /** In the round under way, the rules wait for each player's first game. */
  #endRound(now: RoundInPlay): void {
    const { round, number } = now
    const isLatest = number === this.campaign.rounds.length
    const hasEnded = !isLatest || isOver(round)
    const rules = now.rules.round.filter(({ rule }) => hasEnded || !waitsForTheRoundsEnd(rule))
    for (const { playerId, holders, battles } of attendeesOf(this.campaign, now)) {
      if (isLatest && isYetToPlay(battles)) continue
      const occasion = this.#occasion(now, holders)
      occasion.played =
        this.#gamesOf(playerId).some((it) => it.round === number && it.outcome !== 'forfeit') ||
        (round.rests?.includes(playerId) ?? false)
      this.#run(rules, holders, occasion)
    }
  }

  /** Gives the campaign points that the rules were worth to the player. */
  #run(rules: ReadyRule[], holders: Holders, occasion: Occasion, game?: PlayedGame): number {
    let points = 0
    for (const ready of rules) {
      if (!ready.applies(occasion)) continue
      const cause = { kind: 'rule', rule: ready.rule, game } as const
      for (const effect of ready.rule.then) {
        const size = sizeOfEffect(effect, occasion)
        if (effect.to === undefined) {
          this.#changeBudget(holders, {
            round: occasion.round,
            percent: size,
            afterTheRound: !game,
          })
          continue
        }
        const amount = effect.set === undefined ? size : size - occasion.valueOf(effect.to)
        points += this.accounts.add(effect.to, holders, amount, cause)
      }
    }
    return withoutNoise(points)
  }

  #changeBudget({ player = '' }: Holders, change: BudgetChange): void {
    this.budgetChanges.set(player, [...(this.budgetChanges.get(player) ?? []), change])
  }

  #enterByHand(adjustment: Adjustment): void {
    const { change, round } = adjustment
    const cause = { kind: 'hand', adjustment } as const
    if (change.kind === 'track') {
      const { trackId, subjectId, amount } = change
      const { of } = trackOf(this.campaign, trackId)
      const holders = of === 'army' ? this.#armyHolders(subjectId, round) : { [of]: subjectId }
      this.accounts.add(trackId, holders, amount, cause)
    } else if (change.kind === 'strength' && change.cost !== undefined) {
      if (!everyListing(this.campaign, change.armyId).has(change.unitId)) return
      this.accounts.add(SUPPLY, this.#armyHolders(change.armyId, round), -change.cost, cause)
    }
  }

  #armyHolders(army: string, round: number): Holders {
    const { campaign } = this
    const leader = campaign.players.find((it) => armyIdAt(campaign, it, round) === army)
    return { army, player: leader?.id }
  }

  #occasion(now: RoundInPlay, holders: Holders, game?: PlayedGame): Occasion {
    const valueOf = (trackId: string): number => this.accounts.valueOf(trackId, holders)
    return {
      round: now.number,
      budget: now.round.budget,
      game,
      valueOf,
      territories: () => now.realms.get(holders.player) ?? [],
      hasReached: ({ track, value }, ruleKey) => {
        const key = `${ruleKey}/${track}/${holders.player ?? ''}`
        const seen = this.#lastSeen.get(key) ?? trackOf(this.campaign, track).start ?? 0
        this.#lastSeen.set(key, valueOf(track))
        return seen < value && valueOf(track) >= value
      },
    }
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
