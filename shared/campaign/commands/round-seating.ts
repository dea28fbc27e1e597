import { definitionsOf } from '../../battle/rule-sets'
import { firstDuplicate, range } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { bySide, type Pair, type SideIndex } from '../../core/pair'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import { seededRandom } from '../../dice/random'
import { currentRoster, findPlayer, hasBegun, playerIdsIn, playerOf } from '../model/lookup'
import type { Battle, Campaign, Player, Round, Seat } from '../model/schema'
import { settingsAt, usualConditions } from '../model/settings'
import { budgeter } from '../rounds/pairing/budgets'
import { planRound } from '../rounds/pairing/plan-round'
import { fairAttacker, recordOf } from '../rounds/pairing/record'
import { followRoles, assignScenario, draftRoundOf } from './assign-scenario'
import { newId, type Workspace } from './define'

const IDLE = ['byes', 'absent', 'unpaired'] as const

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
    this.#budget = budgeter(this.#past, number, this.#round.budget)
  }

  /** Sets a table by hand, taking its players from wherever they were. */
  arrange(sides: Pair<string[]>, replacing?: Battle): Result<Battle> {
    const ids = sides.flat()
    const free = this.#checkFree(ids, replacing)
    if (!free.ok) return free
    if (replacing) this.#round.unpaired.push(...playerIdsIn(replacing))
    this.#withdraw(ids, replacing)
    const attacker = fairAttacker(recordOf(this.#past), sides, 0)
    const battle = replacing ?? this.#add(sides, attacker, say('pairing.byHand'))
    if (replacing) this.#seat(battle, sides)
    battle.locked = true
    return ok(battle)
  }

  /** Pairs those who wait, by the round's system. */
  pairWaiting(): void {
    const waiting = this.#round.unpaired.splice(0).map((id) => playerOf(this.#past, id))
    const { tables, byes } = planRound(this.#past, waiting)
    for (const { players, attacker, reason } of tables) {
      this.#add(
        bySide((side) => [players[side].id]),
        attacker,
        reason,
      )
    }
    this.#round.byes.push(...byes.map(({ id }) => id))
  }

  /** Removes the battle and marks its players unpaired. */
  dissolve(battle: Battle): void {
    this.#round.unpaired.push(...playerIdsIn(battle))
    this.#round.battles.splice(this.#round.battles.indexOf(battle), 1)
  }

  /** Two players trade places, be that a seat, the bye, or sitting the round out. */
  swap(ids: Pair<string>): Result<undefined> {
    const free = this.#checkFree(ids)
    if (!free.ok) return free
    const traded = (id: string): string =>
      ids.includes(id) ? present(ids.find((it) => it !== id)) : id
    const round = this.#round
    for (const battle of this.#battlesOf(ids)) {
      this.#seat(
        battle,
        bySide((side) => battle.sides[side].seats.map((it) => traded(it.playerId))),
      )
    }
    for (const list of IDLE) round[list] = round[list].map(traded)
    return ok(undefined)
  }

  #battlesOf(ids: string[]): Battle[] {
    return this.#round.battles.filter((battle) =>
      playerIdsIn(battle).some((id) => ids.includes(id)),
    )
  }

  #checkFree(ids: string[], replacing?: Battle): Result<unknown> {
    const players = allOf(ids.map((id) => findPlayer(this.#past, id)))
    if (!players.ok) return players
    const twice = firstDuplicate(players.value)
    if (twice) return refuse('battle.onBothSides', { name: twice.name })
    const fought = [...this.#battlesOf(ids), ...(replacing ? [replacing] : [])].find(hasBegun)
    return fought
      ? refuse('battle.alreadyFought', { round: this.number, table: fought.table })
      : players
  }

  /** Takes players out of their places. A battle left with an empty side is dissolved. */
  #withdraw(ids: string[], spared?: Battle): void {
    const stays = (id: string): boolean => !ids.includes(id)
    for (const battle of this.#battlesOf(ids).filter((each) => each !== spared)) {
      const left = bySide((side) => battle.sides[side].seats.map((it) => it.playerId).filter(stays))
      if (left.some((side) => side.length === 0)) this.dissolve(battle)
      else this.#seat(battle, left)
    }
    for (const list of IDLE) this.#round[list] = this.#round[list].filter(stays)
  }

  #seatsFor(ids: string[]): Seat[] {
    return ids.map((id) => seatFor(this.#past, playerOf(this.#past, id)))
  }

  #seat(battle: Battle, sides: Pair<string[]>): void {
    battle.sides = bySide((side) => ({ seats: this.#seatsFor(sides[side]), budget: 0 }))
    battle.reason = say('pairing.byHand')
    this.#budget(battle)
    const draftRound = { past: this.#past, round: this.#round }
    if (battle.choice && battle.choice.way !== 'pick') {
      assignScenario(battle.choice.way, draftRound, battle)
    } else followRoles(draftRound, battle)
  }

  /** Gives a new battle its scenario, and draws the conditions that come by chance. */
  #chooseScenario(battle: Battle): void {
    const settings = settingsAt(this.#past, this.number)
    for (const definition of definitionsOf(this.#past.ruleSets)) {
      const chance = definition.chance?.(settings) ?? 0
      if (chance === 0 || battle.conditions?.includes(definition.id)) continue
      if (seededRandom(this.#past.seed, battle.id, definition.id).between(1, 100) > chance) continue
      battle.conditions?.push(definition.id)
      battle.nightfall = chance
    }
    assignScenario(settings.scenarioWay, { past: this.#past, round: this.#round }, battle)
  }

  /** Adds a battle at the first free table. */
  #add(sides: Pair<string[]>, attacker: SideIndex, reason: Message): Battle {
    const { battles } = this.#round
    const isFull = (battles.at(-1)?.table ?? 0) === battles.length
    const place = isFull
      ? battles.length
      : present(range(battles.length).find((at) => battles[at]?.table !== at + 1))
    const battle: Battle = {
      id: newId(this.workspace.draft, 'battle'),
      table: place + 1,
      sides: bySide((side) => ({ seats: this.#seatsFor(sides[side]), budget: 0 })),
      scenario: settingsAt(this.#past, this.number).scenario,
      conditions: usualConditions(this.#past, this.number),
      attacker,
      reason,
    }
    this.#budget(battle)
    this.#chooseScenario(battle)
    battles.splice(place, 0, battle)
    return battle
  }
}
