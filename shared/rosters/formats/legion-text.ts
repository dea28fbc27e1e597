/** Star Wars: Legion as text: Legion HQ's three styles, and Tabletop Admiral's. */
import { range } from '../../core/lists'
import { say } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import type { Draft } from '../finish'
import type { ListedUnit } from '../roster'
import { LEGION } from './legion-json'
import {
  asUnread,
  readFigure,
  splitOptions,
  toUnit,
  unfold,
  type Line,
  type TextFormat,
} from './lines'

const TOTAL = /^(?<total>\d{1,5}) ?\/ ?(?<limit>\d{1,5})(?: \((?<count>\d+) activations?\))?$/i
const ACTIVATIONS = /^(?<count>\d+) activations?$/i
const RANK =
  /^(?<rank>commanders?|operatives?|corps|special forces|supports?|heavy|heavies|counterparts?):?$/i
const CARDS =
  /^(commands?|command cards|contingencies|battle deck|objectives?|deployments?|conditions?|advantages?)\b[^(]*:|^(commands?|command cards)$|^•/i
const COPIES = String.raw`(?:(?<copies>[1-9]\d?) ?[x×] )?`

// Each gives a unit's name, and perhaps `copies`, `upgrades` and the `points` of all copies.
// `ADMIRAL` also fits Legion HQ's tournament style, "Name (134)".
const STANDARD = new RegExp(
  String.raw`^- ${COPIES}(?<name>.+?)(?: \((?<each>\d+)\))?(?:: (?<upgrades>.*?))?(?: = (?<points>\d+))?$`,
  'i',
)
const ADMIRAL = new RegExp(
  String.raw`^${COPIES}(?<name>.+?) \(?(?<each>\d+)(?:(?: ?[+x×] ?\d+\)?)+ ?= ?(?<points>\d+))?\)?$`,
  'i',
)
const MINIMAL = new RegExp(String.raw`^${COPIES}(?<name>.+?)(?: \((?<upgrades>.*)\))?$`, 'i')
const UPGRADE = /^(?:--|-|—) ?(?<upgrade>.+)$/

export const LEGION_TEXT: TextFormat = {
  recognises: (lines) =>
    lines.slice(0, 6).some(({ text }) => TOTAL.test(text)) &&
    lines.some(({ text }) => /\d activations?\b/i.test(text) || CARDS.test(text)),
  read,
}

interface Entry {
  line: number
  parts: Record<string, string | undefined>
  rank?: string
  upgrades: string[]
  counterpartPoints?: number
}

function read(lines: Line[]): Draft {
  const totalAt = lines.findIndex(({ text }) => TOTAL.test(text))
  const { total, limit } = TOTAL.exec(lines[totalAt]?.text ?? '')?.groups ?? {}
  const rest = lines.slice(totalAt + 1).filter(({ text }) => !ACTIVATIONS.test(text))
  const cardsAt = rest.findIndex(({ text }) => CARDS.test(text))
  const { entries, left } = readEntries(cardsAt < 0 ? rest : rest.slice(0, cardsAt))
  return {
    format: 'legion-text',
    system: LEGION,
    name: lines[totalAt - 1]?.text,
    stated: Number(total),
    limit: Number(limit) || undefined,
    units: unfold(entries, unitsOf),
    unread: [...lines.slice(0, Math.max(totalAt - 1, 0)), ...left].map(asUnread),
    warnings: [say('list.noModelCounts')],
  }
}

function readEntries(lines: Line[]): { entries: Entry[]; left: Line[] } {
  const first = lines.find(({ text }) => !RANK.test(text))
  const isStandard = first?.text.startsWith('- ') ?? false
  const style = isStandard ? STANDARD : ADMIRAL.test(first?.text ?? '') ? ADMIRAL : MINIMAL
  const entries: Entry[] = []
  const left: Line[] = []
  const counterparts: [above: Entry, parts: Entry['parts']][] = []
  let rank: string | undefined
  for (const line of lines) {
    const heading = RANK.exec(line.text)?.groups?.rank
    const upgrades = isStandard ? undefined : UPGRADE.exec(line.text)?.groups?.upgrade
    const parts = style.exec(line.text)?.groups
    const last = entries.at(-1)
    if (heading) rank = heading
    else if (upgrades && last) last.upgrades.push(...splitOptions(upgrades))
    else if (parts && last && isCounterpart(parts.name, rank)) counterparts.push([last, parts])
    else if (parts) {
      entries.push({ line: line.number, parts, rank, upgrades: splitOptions(parts.upgrades ?? '') })
    } else left.push(line)
  }
  for (const [above, parts] of counterparts) {
    addCounterpart(hostOf(parts.name, entries) ?? above, parts)
  }
  return { entries, left }
}

/** A counterpart gets a line of its own, but joins another unit and has no activation. */
const COUNTERPARTS = [
  { name: /^c-3po/i, host: /^r2-d2/i },
  { name: /^(iden['’]s )?id10/i, host: /^iden versio/i },
  { name: /^grogu/i, host: /^din djarin/i },
  { name: /^omega$/i, host: /bad batch/i },
]

function isCounterpart(name = '', rank = ''): boolean {
  return COUNTERPARTS.some((it) => it.name.test(name)) || /^counterpart/i.test(rank)
}

function hostOf(name: string | undefined, entries: Entry[]): Entry | undefined {
  const { host } = COUNTERPARTS.find((it) => it.name.test(name ?? '')) ?? {}
  return entries.find(({ parts }) => host?.test(parts.name ?? ''))
}

function addCounterpart(to: Entry, { name = '', each, points = each }: Entry['parts']): void {
  to.upgrades.push(name)
  to.counterpartPoints = (to.counterpartPoints ?? 0) + Number(points ?? 0)
}

function unitsOf({ line, parts, rank, upgrades, counterpartPoints = 0 }: Entry): ListedUnit[] {
  const copies = Number(parts.copies ?? 1)
  const own = parts.points ? Number(parts.points) / copies : readFigure(parts.each)
  const points = own === undefined ? undefined : withoutNoise(own + counterpartPoints / copies)
  const options = upgrades.map((upgrade) => upgrade.replace(/ \(?\d+\)?$/, ''))
  const unit = toUnit({ line, name: parts.name ?? '', points, category: rank })
  return range(copies).map(() => ({ ...unit, options }))
}
