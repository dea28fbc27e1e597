/**
 * Gathers what the organizer must decide. A dispute holds the parts that both copies touched, and
 * all that would be left without its ground if one side were chosen, so either choice holds together.
 */
import { isRecord } from '../../core/json'
import { groupBy } from '../../core/lists'
import { opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { fieldOf } from '../file/parts'
import type { Campaign } from '../model/schema'
import { twinsAmong } from './twins'
import type { Difference } from './differences'

export interface Dispute {
  differences: Difference[]
  /** Each copy has added something that may be the same as the other's, or may not. */
  mayKeepBoth: boolean
}

/** In one copy, `user` names something that only `holder` brings. */
interface Need {
  side: SideIndex
  holder: Difference
  user: Difference
}

export function disputesAmong(differences: Difference[], campaigns: Pair<Campaign>): Dispute[] {
  const groups = new Map<Difference, Difference[]>()
  function bind(first: Difference, second: Difference): void {
    const [kept, added] = [groups.get(first) ?? [first], groups.get(second) ?? [second]]
    if (kept !== added && first !== second) kept.push(...added)
    for (const member of [first, ...added]) groups.set(member, kept)
  }
  for (const it of differences) if (it.changedBy === undefined) bind(it, it)
  for (const [first, ...others] of twinsAmong(differences, campaigns)) {
    for (const it of others) bind(first ?? it, it)
  }

  const mayGoTo = (it: Difference, side: SideIndex): boolean =>
    groups.has(it) || it.changedBy === side
  const isAtRisk = ({ side, holder, user }: Need): boolean =>
    mayGoTo(holder, opposite(side)) && mayGoTo(user, side) && !groups.get(holder)?.includes(user)
  const needs = SIDES.flatMap((side) => needsOf(side, differences, campaigns))
  for (let risks = needs.filter(isAtRisk); risks.length > 0; risks = needs.filter(isAtRisk)) {
    for (const { holder, user } of risks) bind(holder, user)
  }
  const broken = new Set(
    needs.flatMap(({ side, holder, user }) =>
      holder.changedBy !== side && user.changedBy === side ? user : [],
    ),
  )
  return [...new Set(groups.values())].map((group) => ({
    differences: group,
    mayKeepBoth: group.every((it) => it.changedBy !== undefined && !broken.has(it)),
  }))
}

const THE_MAP = '#map'

function needsOf(side: SideIndex, differences: Difference[], campaigns: Pair<Campaign>): Need[] {
  const elsewhere = idsIn(campaigns[opposite(side)])
  const present = differences.filter(({ values }) => values[side] !== undefined)
  const holders = groupBy(
    present.flatMap((holder) => broughtBy(holder, side, elsewhere).map((id) => ({ id, holder }))),
    ({ id }) => id,
  )
  return present.flatMap((user) =>
    [...namedBy(user, side, campaigns[side])]
      .flatMap((id) => holders.get(id) ?? [])
      .flatMap(({ holder }) => (holder === user ? [] : { side, holder, user })),
  )
}

/** The ids that a part has in one copy, and that the other lacks or has given to something else. */
function broughtBy(
  { path, values, isAdded }: Difference,
  side: SideIndex,
  elsewhere: Set<string>,
): string[] {
  const [field, name = ''] = [path[0], path.at(-1)]
  if (field === 'map') return [THE_MAP]
  if (field === 'pictures') return Object.keys(values[side] as object)
  const isLacking = values[opposite(side)] === undefined
  const isKeyedById = ['armies', 'tables'].includes(path.at(-2) ?? '')
  const isRivalled =
    !isLacking &&
    isAdded.every(Boolean) &&
    ['tracks', 'actions', 'tables'].includes(path.at(-2) ?? '')
  return [
    ...[...idsIn(values[side])].filter((id) => !elsewhere.has(id)),
    ...((isLacking && isKeyedById) || isRivalled ? [name] : []),
    ...(isLacking && field === 'rounds' && path.length === 2 ? [`#${name}`] : []),
  ]
}

/** Every text in a part, since any may be an id, and what it rests on without naming it. */
function namedBy({ path, values }: Difference, side: SideIndex, campaign: Campaign): Set<string> {
  const [[field = '', name = ''], value] = [path, values[side]]
  const named = new Set<string | undefined>(path)
  visit(value, (key, member) => {
    named.add(key)
    if (typeof member === 'string') named.add(member)
    if (
      typeof member === 'number' &&
      ['round', 'lastRound'].includes(key) &&
      field !== 'calendar'
    ) {
      named.add(`#${member}`)
    }
  })
  if (typeof value === 'string') named.add(value)
  if (['territories', 'pictures', 'ground'].includes(field)) named.add(THE_MAP)
  if (field === 'rounds') named.add(campaign.rounds[Number(name) - 2]?.id)
  if (field === 'armies') named.add(campaign.players.find(({ armyId }) => armyId === name)?.id)
  // A force's action was ordered for one resolving of its turn.
  if (fieldOf(fieldOf(value, 'change'), 'forceId')) {
    named.add(campaign.rounds[Number(fieldOf(value, 'round')) - 1]?.id)
  }
  named.delete(undefined)
  return named as Set<string>
}

/** The ids of the things that a value holds. A desk only has copies of its units, so it is skipped. */
function idsIn(value: unknown): Set<string> {
  const ids = new Set<string>()
  visit(
    value,
    (key, member) => key === 'id' && typeof member === 'string' && ids.add(member),
    'desk',
  )
  return ids
}

function visit(
  value: unknown,
  see: (key: string, member: unknown) => unknown,
  skipped?: string,
): void {
  if (!Array.isArray(value) && !isRecord(value)) return
  for (const [key, member] of Object.entries(value)) {
    see(key, member)
    if (key !== skipped) visit(member, see, skipped)
  }
}
