import { firstDuplicate, range, unique } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { bySide, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { allOf, ok, present, refuse, type Refused, type Result } from '../../core/result'
import type { Contingent, Meeting } from '../forces/meetings'
import { INVADER } from '../map/retreats'
import { territoryOf } from '../map/territories'
import {
  currentRoster,
  findPlayer,
  IDLE_LISTS,
  isBetweenForces,
  isSameSide,
  placeOf,
  playerIdsIn,
  playerIdsOn,
  playerIdsPlacedIn,
  playerOf,
  rosterAt,
  seatsOf,
} from '../model/lookup'
import { hasBegun } from '../model/state-of-play'
import type { Battle, Campaign, Player, Round, Seat, Side } from '../model/schema'
import { settingsAt, usualConditions, type Settings } from '../model/settings'
import { budgeter, forgetBudgetRoll, isBudgetedByHand } from '../rounds/pairing/budgets'
import { planRound, type PairedRound } from '../rounds/pairing/plan-round'
import { fairAttacker, recordOf } from '../rounds/pairing/record'
import {
  applyChoice,
  assignScenario,
  draftRoundOf,
  drawConditions,
  followChapterAndRoles,
  takeUpTheStory,
  type DraftRound,
} from './assign-scenario'
import { assignOrClear, newId, snapshot, type Workspace } from './define'

export function seatFor(campaign: Campaign, player: Player): Seat {
  const roster = currentRoster(campaign, player)
  return { playerId: player.id, armyId: player.armyId, ...(roster && { rosterId: roster.id }) }
}

/** Changes the seating of one round of the draft. */
export class RoundSeating {
  readonly #round: Round
  /** The campaign as it stood before this round. */
  readonly #past: Campaign
  readonly #budget: (battle: Battle) => void

  constructor(
    private readonly workspace: Workspace,
    private readonly number: number,
  ) {
    const { past, round } = draftRoundOf(workspace, number)
    this.#round = round
    this.#past = past
    this.#budget = budgeter(workspace.before, { round, number })
  }

  /** Sets a table by hand. Unless they `keep` them, its players leave the tables that await them. */
  arrange(
    sides: Pair<string[]>,
    { replacing, keep }: { replacing?: Battle; keep?: boolean } = {},
  ): Result<Battle> {
    const ids = sides.flat()
    const known = this.#checkPlayers(ids)
    if (!known.ok) return known
    if (replacing && hasBegun(replacing)) return this.#alreadyFought(replacing)
    if (replacing && isBetweenForces(replacing)) return this.#heldByForces(replacing)
    const former = replacing ? playerIdsIn(replacing) : []
    if (!keep) this.#withdraw(ids, replacing)
    const attacker = fairAttacker(recordOf(this.#past), sides, 0)
    const battle = replacing ?? this.#add(sides, attacker, say('pairing.byHand'))
    if (replacing) this.#seat(battle, sides)
    battle.locked = true
    this.#updateIdle(former)
    return ok(battle)
  }

  /** Adds a table for a game that has been played, so nothing is drawn for it. */
  addPlayed(sides: Pair<string[]>, chosen?: string): Result<Battle> {
    const known = this.#checkPlayers(sides.flat())
    if (!known.ok) return known
    const chapter =
      this.#settings.scenarioWay === 'story' ? takeUpTheStory(this.#draftRound) : undefined
    const scenario = chosen ?? chapter?.scenario ?? this.#settings.scenario
    const battle = this.#add(sides, 0, say('pairing.recorded'), scenario)
    this.#updateIdle([])
    return ok(battle)
  }

  /** Adds a table for each meeting of forces on the map, with its stake, its budgets and its units. */
  seatMeetings(meetings: Meeting[]): Battle[] {
    const battles = meetings.map(({ regionId, sides }) => {
      const reason = say('turn.metAt', { region: territoryOf(this.#past, regionId).name })
      const battle = this.#blankBattle(
        bySide((side) => sides[side].playerIds),
        INVADER,
        reason,
      )
      for (const side of SIDES) bringForces(this.#past, battle.sides[side], sides[side])
      return this.#put({ ...battle, territoryId: regionId, locked: true })
    })
    this.#updateIdle([])
    return battles
  }

  /** Pairs those who wait, by the round's system. Whoever has dropped out since leaves the round. */
  pairWaiting(): void {
    const waiting = this.#round.unpaired
      .splice(0)
      .map((id) => playerOf(this.#past, id))
      .filter(({ dropped }) => !dropped)
    const { tables, byes, rests } =
      this.#settings.pairing === 'teams'
        ? this.#missingTeamGames(waiting)
        : planRound(this.#past, waiting)
    for (const { players, attacker, reason } of tables) {
      this.#add(
        bySide((side) => [players[side].id]),
        attacker,
        reason,
      )
    }
    this.#round.byes.push(...byes.map(({ id }) => id))
    assignOrClear(this.#round, { rests: rests.length > 0 ? rests.map(({ id }) => id) : null })
    this.#updateIdle(waiting.map(({ id }) => id))
  }

  /** Removes the battle, and marks those of its players who have no other as unpaired. */
  dissolve(battle: Battle): void {
    const ids = playerIdsIn(battle)
    this.#round.battles.splice(this.#round.battles.indexOf(battle), 1)
    this.#updateIdle(ids)
  }

  /** Two players trade places, be that the tables that await them, the bye, or sitting the round out. */
  swap(ids: Pair<string>): Result<undefined> {
    const known = this.#checkPlayers(ids)
    if (!known.ok) return known
    for (const battles of ids.map((id) => this.#battlesOf([id]))) {
      if (battles[0] && battles.every(hasBegun)) return this.#alreadyFought(battles[0])
    }
    const held = this.#battlesOf(ids).find((battle) => isBetweenForces(battle) && !hasBegun(battle))
    if (held) return this.#heldByForces(held)
    const traded = (id: string): string =>
      ids.includes(id) ? present(ids.find((it) => it !== id)) : id
    const round = this.#round
    const placed = playerIdsPlacedIn(round)
    for (const battle of this.#battlesOf(ids).filter((each) => !hasBegun(each))) {
      this.#seat(
        battle,
        bySide((side) => playerIdsOn(battle.sides[side]).map(traded)),
      )
    }
    for (const list of IDLE_LISTS) round[list] = round[list].map(traded)
    if (round.rests) round.rests = round.rests.map(traded)
    this.#updateIdle(ids.filter((id) => placed.includes(traded(id))))
    return ok(undefined)
  }

  /** A player who has played one opponent may still owe the others, so the whole round is planned. */
  #missingTeamGames(waiting: Player[]): PairedRound {
    const seated = unique(this.#round.battles.flatMap(playerIdsIn)).map((id) =>
      playerOf(this.#past, id),
    )
    const plan = planRound(this.#past, [...seated.filter(({ dropped }) => !dropped), ...waiting])
    const isMissing = (players: Player[]): boolean =>
      this.#settings.teamGames === 'all'
        ? !this.#round.battles.some((battle) =>
            players.every(({ id }) => playerIdsIn(battle).includes(id)),
          )
        : players.every((player) => waiting.includes(player))
    return { ...plan, tables: plan.tables.filter(({ players }) => isMissing(players)) }
  }

  get #draftRound(): DraftRound {
    return { past: this.#past, round: this.#round }
  }

  /** The round's tables that had not begun, as they were before this command. */
  get #waitingBefore(): Battle[] {
    return (
      this.workspace.before.rounds[this.number - 1]?.battles.filter((it) => !hasBegun(it)) ?? []
    )
  }

  get #settings(): Settings {
    return settingsAt(this.#past, this.number)
  }

  #battlesOf(ids: string[]): Battle[] {
    return this.#round.battles.filter((battle) =>
      playerIdsIn(battle).some((id) => ids.includes(id)),
    )
  }

  #checkPlayers(ids: string[]): Result<unknown> {
    const players = allOf(ids.map((id) => findPlayer(this.#past, id)))
    const twice = players.ok && firstDuplicate(players.value)
    return twice ? refuse('battle.onBothSides', { name: twice.name }) : players
  }

  #alreadyFought({ table }: Battle): Refused {
    return refuse('battle.alreadyFought', { round: this.number, table })
  }

  #heldByForces(battle: Battle): Refused {
    return refuse('forces.theirPlayers', { place: placeOf(battle, this.number) })
  }

  /** Takes players from the tables that await them. A battle left with an empty side is dissolved. */
  #withdraw(ids: string[], spared?: Battle): void {
    for (const battle of this.#battlesOf(ids).filter(
      (each) => each !== spared && !hasBegun(each) && !isBetweenForces(each),
    )) {
      const left = bySide((side) =>
        playerIdsOn(battle.sides[side]).filter((id) => !ids.includes(id)),
      )
      if (left.some((side) => side.length === 0)) this.dissolve(battle)
      else this.#seat(battle, left)
    }
  }

  /** Whoever has a table has no other place, and those `released` with neither are unpaired. */
  #updateIdle(released: string[]): void {
    const round = this.#round
    const seated = new Set(snapshot(round.battles).flatMap(playerIdsIn))
    const isIdle = (id: string): boolean => !seated.has(id) && !playerOf(this.#past, id).guest
    for (const list of IDLE_LISTS) {
      if (!round[list].every(isIdle)) round[list] = round[list].filter(isIdle)
    }
    const placed = new Set(IDLE_LISTS.flatMap((list) => round[list]))
    round.unpaired.push(...released.filter((id) => isIdle(id) && !placed.has(id)))
  }

  #seatsFor(ids: string[]): Seat[] {
    return ids.map((id) => {
      const player = playerOf(this.#past, id)
      const { teamId } = player
      const picked = this.#waitingBefore
        .flatMap(seatsOf)
        .find((it) => it.playerId === id && it.listPicked)
      return {
        ...seatFor(this.#past, player),
        ...(picked && { rosterId: picked.rosterId, listPicked: true }),
        ...(this.#settings.pairing === 'teams' && teamId && { teamId }),
      }
    })
  }

  /** A player keeps their list and force, and a side its budget set by hand, at whichever table. */
  #seat(battle: Battle, sides: Pair<string[]>): void {
    forgetBudgetRoll(battle)
    const tables = [snapshot(battle), ...this.#waitingBefore]
    const kept = (seat: Seat): Seat =>
      tables.flatMap(seatsOf).find(({ playerId }) => playerId === seat.playerId) ?? seat
    battle.sides = bySide((side) => ({
      seats: this.#seatsFor(sides[side]).map((seat) => structuredClone(kept(seat))),
      budget: 0,
    }))
    battle.reason = say('pairing.byHand')
    this.#budget(battle)
    const byHand = tables.flatMap((table) =>
      table.sides.filter((it) => isBudgetedByHand(table, it, this.#round.budget)),
    )
    for (const side of battle.sides) {
      const same = byHand.find((it) => isSameSide(it, playerIdsOn(side)))
      if (same) assignOrClear(side, { budget: same.budget, byHand: true, extras: null })
    }
    if (battle.choice && battle.choice.way !== 'pick' && !battle.picked) {
      assignScenario(battle.choice.way, this.#draftRound, battle)
    } else followChapterAndRoles(this.#draftRound, battle)
  }

  #add(sides: Pair<string[]>, attacker: SideIndex, reason: Message, scenario?: string): Battle {
    return this.#put(this.#blankBattle(sides, attacker, reason), scenario)
  }

  /** A battle for the first free table. */
  #blankBattle(sides: Pair<string[]>, attacker: SideIndex, reason: Message): Battle {
    const { battles } = this.#round
    const isFull = (battles.at(-1)?.table ?? 0) === battles.length
    const place = isFull
      ? battles.length
      : present(range(battles.length).find((at) => battles[at]?.table !== at + 1))
    return {
      id: newId(this.workspace.draft, 'battle'),
      table: place + 1,
      sides: bySide((side) => ({ seats: this.#seatsFor(sides[side]), budget: 0 })),
      scenario: this.#settings.scenario,
      conditions: usualConditions(this.#past, this.number),
      attacker,
      reason,
    }
  }

  /** Budgets a battle and adds it to the round. Without a `scenario`, the round's way chooses one. */
  #put(battle: Battle, scenario?: string): Battle {
    this.#budget(battle)
    if (scenario) {
      applyChoice(this.#draftRound, battle, { way: 'pick', scenario })
    } else {
      drawConditions(this.#past, this.#settings, battle)
      assignScenario(this.#settings.scenarioWay, this.#draftRound, battle)
    }
    this.#round.battles.splice(battle.table - 1, 0, battle)
    return battle
  }
}

/** Gives a side its forces' budget, and benches the units that did not march with them. */
function bringForces(
  campaign: Campaign,
  side: Side,
  { forces, budget, why, unitIds }: Contingent,
): void {
  side.forces = { ids: forces.map(({ id }) => id), budget, why }
  for (const seat of side.seats) {
    const fielded = unitIds.get(seat.playerId)
    const listed = rosterAt(campaign, seat)?.units.map(({ id }) => id) ?? []
    const benched = listed.filter((id) => fielded && !fielded.includes(id))
    if (benched.length > 0) seat.benched = benched
  }
}
