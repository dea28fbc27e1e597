/** What each copy has done, and what is in dispute, in words. */
import { unique } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { bySide, type Pair } from '../../core/pair'
import { asMessage, type Wording } from '../../core/wording'
import { lineOf, type HistoryLine } from '../file/history'
import type { Stamp } from '../file/lineage'
import { fieldOf } from '../file/parts'
import { namesOn, placeOf } from '../model/lookup'
import type { Battle, Campaign, Round } from '../model/schema'
import { describeResult } from '../results/result-words'
import type { AlignedCopy } from './align'
import type { Difference } from './differences'

export interface Doings {
  /** Oldest first. */
  changes: HistoryLine[]
  /** How many more are too old for the history to say what they were. */
  earlier: number
}

export function doingsOf({ own, undo, redo }: AlignedCopy): Doings {
  const ids = own.map(({ id }) => id)
  const isOwn = ({ stampId = '' }): boolean => ids.includes(stampId)
  const undone = redo.filter((entry) => own.length > 0 && entry.stampId && !isOwn(entry))
  const changes = [
    ...undo.filter(isOwn).map(lineOf),
    ...undone.map(({ summary, at }) => ({
      summary: say('history.undone', { change: summary }),
      at,
    })),
  ]
  return { changes, earlier: Math.max(ids.indexOf(undo[0]?.stampId ?? ''), 0) }
}

const NAMED_PARTS = [
  'settings',
  'rounds',
  'calendar',
  'adjustments',
  'rolls',
  'map',
  'ground',
  'orders',
  'story',
  'houseRules',
  'awards',
  'attendance',
  'name',
  'plannedRounds',
]

export function describePart({ path, values }: Difference, campaigns: Pair<Campaign>): Message {
  const [field = '', key = '', part] = path
  const value = values[0] ?? values[1]
  const round = Number(key)
  if (part === 'battles') return placeOf(value as Battle, round)
  if (field === 'rounds') return say(part ? 'round.number' : 'merge.part.rounds', { round })
  const player = campaigns
    .flatMap(({ players }) => players)
    .find(({ id, armyId }) => key === id || key === armyId)
  if (player) {
    return say(field === 'armies' ? 'merge.part.army' : 'app.text', {
      name: player.name,
      text: player.name,
    })
  }
  const name = fieldOf(value, 'name') as Wording | undefined
  if (name) return asMessage(name)
  return say(`merge.part.${NAMED_PARTS.includes(field) ? field : 'other'}`, { round })
}

const SAID_BY_THE_BATTLE = ['change.resultEntered', 'change.resultCorrected']

/** What choosing each copy keeps: its battles as they stand, and its changes to the parts in dispute. */
export function claimsOn(differences: Difference[], copies: Pair<AlignedCopy>): Pair<Message[]> {
  const keys = differences.map(({ key }) => `${key}/`)
  const bears = ({ touched }: Stamp): boolean =>
    touched.some((key) =>
      keys.some(
        (it) =>
          `${key}/`.startsWith(it) || it.startsWith(key.replace(/\+?$/, (end) => (end ? '' : '/'))),
      ),
    )
  return bySide((side) => {
    const { campaign, own, undo } = copies[side]
    const ids = new Set(own.filter(bears).map(({ id }) => id))
    const changes = undo
      .filter(({ stampId = '' }) => ids.has(stampId))
      .map(({ summary }) => summary)
      .filter(({ key }) => !SAID_BY_THE_BATTLE.includes(key))
    const states = differences.flatMap(({ path, values }) => stateOf(campaign, path, values[side]))
    const lines = unique([...states, ...changes].map((it) => JSON.stringify(it))).map(
      (it) => JSON.parse(it) as Message,
    )
    return lines.length > 0 ? lines : [say('merge.asItStands')]
  })
}

function stateOf(campaign: Campaign, path: string[], value: unknown): Message[] {
  const line = (battle: Battle): Message => {
    const [first, second] = bySide((side) => namesOn(campaign, battle.sides[side]))
    const told = battle.result
      ? describeResult(campaign, battle, battle.result)
      : say('merge.noResult', { first, second })
    return battle.date ? say('merge.onDay', { told, date: battle.date }) : told
  }
  if (path[0] !== 'rounds') {
    return path.length === 1 && typeof value === 'string' ? [asMessage(value)] : []
  }
  if (value === undefined) return []
  if (path.length === 2) return (value as Round).battles.map(line)
  return path[2] === 'battles' ? [line(value as Battle)] : []
}
