import { say, type Message } from '../../core/message'
import { bySide } from '../../core/pair'
import { seededRandom } from '../../dice/random'
import {
  byLot,
  everyUnit,
  forceOf,
  isInPlay,
  otherRole,
  roleOf,
  roleOfSide,
  ROLES,
  strengthLeft,
} from '../field'
import type { Field, FieldUnit, Role } from '../field'
import type { Situation, Tally } from '../step'
import type { RaidOptions } from './options'
import { raidScore, type Watch } from './procedures'
import type { RaidTraits } from './traits'

export const SCOUT_POSTS = ['camp', 'forward', 'patrol'] as const
export type ScoutPost = (typeof SCOUT_POSTS)[number]

/** Marauder: one shuffled deck for both. Warlord: one's own, shuffled. General: one's own, in any order. */
export type Mode = 'marauder' | 'warlord' | 'general'

export interface RaidState {
  options: RaidOptions
  phase: 'camp' | 'guard' | 'authority' | 'deployment' | 'turns' | 'dawn'
  guardId?: string
  posts: Record<string, ScoutPost>
  authorityWinner?: Role
  watch: Watch
  extraDice: number
  /** The turn in which the alarm sounded. */
  alarmTurn?: number
  /** The cards still to play this turn, as the app shuffled them. */
  deck: string[]
  /** Maps each character that is part of a unit to that unit. It has no card, and earns no Elixir. */
  joined: Record<string, string>
  /** Who played the last card of this turn. */
  lastToPlay?: Role
}

export type Raid = Situation<RaidState, RaidTraits>

export function startRaid(field: Field, options: RaidOptions): RaidState {
  const watch = { successes: 0, failed: 0 }
  const joined = everyUnit(field).flatMap(({ id, attachedTo }): [string, string][] =>
    attachedTo && field.edition > 1 ? [[id, attachedTo]] : [],
  )
  return {
    options,
    phase: 'camp',
    posts: {},
    watch,
    extraDice: 0,
    deck: [],
    joined: Object.fromEntries(joined),
  }
}

/** The unit whose card moves this one: its own, unless it is a joined character. */
export function cardOf({ state }: Raid, unitId: string): string {
  return state.joined[unitId] ?? unitId
}

/** All that is still in play of the unit that this one is, or is part of. */
export function bandOf(raid: Raid, unitId: string): FieldUnit<RaidTraits>[] {
  return inPlay(raid, roleOf(raid.field, unitId)).filter(
    ({ id }) => cardOf(raid, id) === cardOf(raid, unitId),
  )
}

/** A side's cards left this turn, in roster order so that the shuffle is not given away. */
export function cardsOf({ state, field }: Raid, role: Role): string[] {
  return forceOf(field, role).units.flatMap(({ id }) => (state.deck.includes(id) ? id : []))
}

/** The card on top for the player whose turn it is. In general mode it is only the first of their list. */
export function nextCard(raid: Raid): string | undefined {
  const role = nextToPlay(raid)
  if (modeOf(raid, role) === 'general') return cardsOf(raid, role)[0]
  return raid.state.deck.find((id) => roleOf(raid.field, id) === role)
}

/** Reading: once the decks are apart the players alternate, from the winner of the authority roll. */
export function nextToPlay(raid: Raid): Role {
  const {
    state: { deck, lastToPlay, authorityWinner = 'attacker' },
    field,
  } = raid
  const roles = deck.map((id) => roleOf(field, id))
  const due = lastToPlay ? otherRole(lastToPlay) : authorityWinner
  return alarmStageOf(raid) !== 'asleep' && roles.includes(due) ? due : (roles[0] ?? due)
}

/** Reading: the turn of the alarm ends as it began. */
export function alarmStageOf({
  state: { alarmTurn },
  field: { turn },
}: Raid): 'asleep' | 'chaos' | 'awake' {
  if (alarmTurn === undefined || turn === alarmTurn) return 'asleep'
  return turn === alarmTurn + 1 ? 'chaos' : 'awake'
}

export function modeOf(raid: Raid, role: Role): Mode {
  const stage = alarmStageOf(raid)
  if (stage === 'asleep') return 'marauder'
  return stage === 'chaos' && role === 'defender' ? 'warlord' : 'general'
}

/** Neither destroyed nor evacuated; scouts on patrol are still in the game. */
function inPlay({ field }: Raid, role: Role): FieldUnit<RaidTraits>[] {
  return forceOf(field, role).units.filter((unit) => isInPlay(field, unit))
}

export function isOnPatrol(raid: Raid, unitId: string): boolean {
  return raid.state.posts[cardOf(raid, unitId)] === 'patrol'
}

export function onTable(raid: Raid, role: Role): FieldUnit<RaidTraits>[] {
  return inPlay(raid, role).filter(({ id }) => !isOnPatrol(raid, id))
}

export function isOnTable(raid: Raid, unitId: string): boolean {
  return onTable(raid, roleOf(raid.field, unitId)).some(({ id }) => id === unitId)
}

/** Reading: with the guard dead there are no more rolls. */
export function guardListens(raid: Raid): boolean {
  const { alarmTurn, guardId } = raid.state
  return alarmTurn === undefined && guardId !== undefined && isOnTable(raid, guardId)
}

/** Null where extra dice come out of the score, and so never run out. */
export function poolLeft({ options, extraDice }: RaidState): number | null {
  return options.raidElixirPool > 0 ? options.raidElixirPool - extraDice : null
}

/** Deals the next turn's cards, or ends the raid at its turn limit. */
export function beginTurn(raid: Raid): Message[] {
  const { state, field } = raid
  const limit = state.options.raidTurnLimit
  state.phase = limit > 0 && field.turn === limit ? 'dawn' : 'turns'
  state.deck = []
  if (state.phase === 'dawn') return []
  field.turn += 1
  const stage = alarmStageOf(raid)
  const defenders = inPlay(raid, 'defender').filter(
    ({ id }) => stage !== 'asleep' || id === state.guardId,
  )
  const cards = [...defenders, ...inPlay(raid, 'attacker')].flatMap(({ id }) =>
    state.joined[id] ? [] : id,
  )
  state.deck = byLot(field, `deck/${field.turn}`, () =>
    seededRandom(field.seed, 'deck', field.turn).shuffle(cards),
  )
  state.lastToPlay = undefined
  if (field.turn === 1) field.firstPlayer = nextToPlay(raid)
  return [say(`raid.account.turn.${stage}`, { turn: field.turn })]
}

export function marksOn(raid: Raid, { id }: FieldUnit): Message[] {
  const { guardId } = raid.state
  if (raid.field.departed.includes(id)) return [say('raid.mark.evacuated')]
  if (isOnPatrol(raid, id)) return [say('raid.mark.patrol')]
  return id === guardId ? [say('raid.mark.guard')] : []
}

export function endingOf(raid: Raid): Message | undefined {
  if (raid.state.phase === 'dawn') return say('ending.turns', { count: raid.field.turn })
  if (raid.state.phase !== 'turns') return undefined
  const gone = ROLES.find((role) => onTable(raid, role).length === 0)
  return gone && say('ending.noUnits', { names: forceOf(raid.field, gone).names })
}

export function tallyRaid(raid: Raid): Tally {
  const { state, field } = raid
  const counts = {
    evacuated: field.departed.filter((id) => !state.joined[id]).length,
    eliminated: forceOf(field, 'defender').units.filter(
      (it) => strengthLeft(field, it) === 0 && !state.joined[it.id],
    ).length,
    failedVigilance: state.watch.failed,
    defenderSpent: poolLeft(state) === null ? state.extraDice : 0,
  }
  const elixir = raidScore(counts)
  const roles = bySide((side) => roleOfSide(field, side))
  return {
    scores: bySide((side) => elixir[roles[side]]),
    reckoning: bySide((side) => say(`raid.reckoning.${roles[side]}`, counts)),
    routed: [],
    ending: endingOf(raid),
  }
}
