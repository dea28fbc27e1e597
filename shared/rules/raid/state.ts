import { say, type Message } from '../../core/message'
import { bySide } from '../../core/pair'
import { seededRandom } from '../../dice/random'
import { forceOf, isInPlay, strengthLeft, ROLES, roleOf } from '../field'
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
}

export type Raid = Situation<RaidState, RaidTraits>

export function startRaid(_field: Field, options: RaidOptions): RaidState {
  const watch = { successes: 0, failed: 0 }
  return { options, phase: 'camp', posts: {}, watch, extraDice: 0, deck: [] }
}

/** Reading: the turn of the alarm ends as it began. */
export function draftRoundOf({
  state: { alarmTurn },
  field: { turn },
}: Raid): 'asleep' | 'chaos' | 'awake' {
  if (alarmTurn === undefined || turn === alarmTurn) return 'asleep'
  return turn === alarmTurn + 1 ? 'chaos' : 'awake'
}

export function modeOf(raid: Raid, role: Role): Mode {
  const stage = draftRoundOf(raid)
  if (stage === 'asleep') return 'marauder'
  return stage === 'chaos' && role === 'defender' ? 'warlord' : 'general'
}

/** Neither destroyed nor evacuated; scouts on patrol are still in the game. */
function inPlay({ field }: Raid, role: Role): FieldUnit<RaidTraits>[] {
  return forceOf(field, role).units.filter((unit) => isInPlay(field, unit))
}

export function onTable(raid: Raid, role: Role): FieldUnit<RaidTraits>[] {
  return inPlay(raid, role).filter(({ id }) => raid.state.posts[id] !== 'patrol')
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
  const stage = draftRoundOf(raid)
  const defenders = inPlay(raid, 'defender').filter(
    ({ id }) => stage !== 'asleep' || id === state.guardId,
  )
  const cards = [...defenders, ...inPlay(raid, 'attacker')].map(({ id }) => id)
  state.deck = seededRandom(field.seed, 'deck', field.turn).shuffle(cards)
  return [say(`raid.account.turn.${stage}`, { turn: field.turn })]
}

export function marksOn(raid: Raid, { id }: FieldUnit): Message[] {
  const { guardId, posts } = raid.state
  if (raid.field.departed.includes(id)) return [say('raid.mark.evacuated')]
  if (posts[id] === 'patrol') return [say('raid.mark.patrol')]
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
    evacuated: field.departed.length,
    eliminated: forceOf(field, 'defender').units.filter((it) => strengthLeft(field, it) === 0)
      .length,
    failedVigilance: state.watch.failed,
    defenderSpent: poolLeft(state) === null ? state.extraDice : 0,
  }
  const elixir = raidScore(counts)
  const roles = bySide((side): Role => (side === field.attacker ? 'attacker' : 'defender'))
  return {
    scores: bySide((side) => elixir[roles[side]]),
    reckoning: bySide((side) => say(`raid.reckoning.${roles[side]}`, counts)),
    routed: [],
    ending: endingOf(raid),
  }
}
