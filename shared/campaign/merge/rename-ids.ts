/** Gives things other ids, wherever they are named. */
import { isRecord } from '../../core/json'
import { borderKey } from '../model/ground'
import { placedBattles } from '../model/lookup'
import type { Battle, Campaign } from '../model/schema'

export type Rename = (id: string) => string

/** These hold people's words, or the label of a draw that must stay as it fell. */
const KEPT_AS_THEY_ARE = new Set([
  'name',
  'text',
  'note',
  'report',
  'notice',
  'seed',
  'firstId',
  'facts',
])
const BORDER = /^(territory-\d+)\/(territory-\d+)$/

/** An id may stand alone, or be one step of a key such as `stake/battle-7/territory-3`. */
export function renameIn(text: string, rename: Rename): string {
  if (!text.includes('-')) return text
  const renamed = text.split('/').map(rename).join('/')
  const [, first, second] = BORDER.exec(renamed) ?? []
  return first && second ? borderKey(first, second) : renamed
}

/** The parts in which nothing changes are shared. */
export function withIdsRenamed<Value>(value: Value, rename: Rename): Value {
  if (typeof value === 'string') return renameIn(value, rename) as Value
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => withIdsRenamed(item, rename))
    return items.every((item, at) => item === value[at]) ? value : (items as Value)
  }
  if (!isRecord(value)) return value
  const entries = Object.entries(value).map(([key, member]): [string, unknown] => [
    renameIn(key, rename),
    KEPT_AS_THEY_ARE.has(key) ? member : withIdsRenamed(member, rename),
  ])
  return entries.every(([key, member]) => key in value && member === value[key])
    ? value
    : (Object.fromEntries(entries) as Value)
}

export function campaignRenamed(campaign: Campaign, rename: Rename): Campaign {
  const moved = new Set(
    placedBattles(campaign).flatMap(({ battle }) =>
      rename(battle.id) === battle.id ? [] : battle,
    ),
  )
  const noted = (battle: Battle): Battle =>
    moved.has(battle) ? { firstId: battle.id, ...battle } : battle
  const rounds = campaign.rounds.map((round) =>
    round.battles.some((it) => moved.has(it))
      ? { ...round, battles: round.battles.map(noted) }
      : round,
  )
  return withIdsRenamed(
    { ...campaign, rounds, quickBattles: campaign.quickBattles.map(noted) },
    rename,
  )
}
