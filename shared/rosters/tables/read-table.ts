/** Turns a table into army lists or players, by a mapping of its columns. */
import { groupBy } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { plainText } from '../../core/names'
import { withoutNoise } from '../../core/numbers'
import { allOf, ok, refuse, type Result } from '../../core/result'
import { finishList } from '../finish'
import { splitOptions, toUnit } from '../formats/lines'
import { label } from '../label'
import type { ArmyList, ListedUnit } from '../roster'
import { categoryFor, knownSection } from '../sections'
import { chainsOf, enlistRow, isCommandHeading } from './chain-of-command'
import type { Mapping } from './columns'
import { figureIn, textIn, type Entry } from './entry'
import { widthOf, type Grid, type Row } from './grid'

export interface Entrant {
  name: string
  team?: string
}

export type TableContent = { lists: ArmyList[] } | { players: Entrant[] }

const TOTAL =
  /^(grand |army )?tota(l|ls|ux)( (general|armee|army|de l armee|des points|points|pts))?$|^(sum|somme|summe|insgesamt|gesamt\w*)$/
const SUBTOTAL = /^(sub ?total|sous total|zwischensumme|total )/
/** A ruled line, or a template's spare row, whose formulas give 0. */
const BLANK = /^([-–—=]*|0([.,]0+)?)$/
const COMMENT = /^(#|\/\/) /

export function readTable(grid: Grid, mapping: Mapping): Result<TableContent> {
  const { header, columns } = mapping
  const headings = header === null ? undefined : grid.rows[header]?.cells
  const body = grid.rows
    .slice((header ?? -1) + 1)
    .filter(({ cells }) => cells.join().toLowerCase() !== headings?.join().toLowerCase())
    .filter(({ cells }) => !cells.every((cell) => BLANK.test(cell)))
  const entries = body.map((row): Entry => ({
    ...row,
    get: (role) => row.cells[columns.indexOf(role)] ?? '',
  }))
  if (!columns.includes('unit')) {
    return columns.includes('player')
      ? ok({ players: readPlayers(entries) })
      : refuse('table.noNames')
  }
  const spilt = spiltRow(body, headings, columns)
  if (spilt) return refuse('table.spills', { line: spilt.line })
  const title = titleIn(grid.rows.slice(0, header ?? 0))
  const warnings = [
    ...(header === null ? [say('table.columnsGuessed')] : []),
    ...(grid.warnings ?? []),
  ]
  const lists = allOf(byPlayer(entries).map((own) => readList(own, title, warnings)))
  return lists.ok ? ok({ lists: lists.value }) : lists
}

function titleIn(aboveHeader: Row[]): string | undefined {
  return aboveHeader
    .map(({ cells }) => cells.find(Boolean))
    .find((text) => text && !COMMENT.test(text))
}

/** A figure past the header's last column is most often the end of "12,5" or "1,250" unquoted. */
function spiltRow(
  body: Row[],
  headings: string[] | undefined,
  columns: Mapping['columns'],
): Row | undefined {
  const width = Math.max(headings?.length ?? widthOf(body), columns.findLastIndex(Boolean) + 1)
  return body.find(({ cells }) => /^\d/.test(cells[width] ?? ''))
}

function playerIn(entry: Entry): string | undefined {
  return label(`${entry.get('firstName')} ${entry.get('player')}`)
}

function isTotal({ cells }: Entry): boolean {
  return cells.some((cell) => TOTAL.test(plainText(cell)))
}

function readPlayers(entries: Entry[]): Entrant[] {
  return entries.flatMap((entry) => {
    const name = playerIn(entry)
    return name && !isTotal(entry) ? [{ name, team: label(entry.get('team')) }] : []
  })
}

/** A player's name is often written once, on the first of their rows. */
function byPlayer(entries: Entry[]): Entry[][] {
  let player: string | undefined
  const groups = groupBy(
    entries,
    (entry) => (player = (isTotal(entry) ? undefined : playerIn(entry)?.toLowerCase()) ?? player),
  )
  return groups.size > 0 ? [...groups.values()] : [[]]
}

function readList(
  entries: Entry[],
  name: string | undefined,
  warnings: Message[],
): Result<ArmyList> {
  const units: ListedUnit[] = []
  const unread: ArmyList['unread'] = []
  let section: string | undefined
  let stated: number | undefined
  const chains = chainsOf(entries)
  for (const [at, entry] of entries.entries()) {
    const kind = kindOf(entry, entry === entries.at(-1) && units.length > 0)
    const figures = kind === 'unit' || kind === 'total' ? figuresIn(entry) : ok({})
    if (!figures.ok) return figures
    const { models, points }: Figures = figures.value
    if (kind === 'total') stated = points
    if (kind === 'section') section = knownSection(entry.get('unit') || entry.cells.join(' '))
    if (kind === 'unread') {
      unread.push({ line: entry.line, text: entry.cells.filter(Boolean).join(' · ') })
    }
    if (kind !== 'unit' && kind !== 'command') continue
    const unit = kind === 'unit' ? unitIn(entry, { models, points }, section) : undefined
    const enlisted = enlistRow(units, entry, {
      unit,
      chain: chains[at] ?? {},
      above: entries[at - 1],
    })
    if (!enlisted.ok) return enlisted
  }
  freeGenerals(units)
  const player = entries.map(playerIn).find(Boolean)
  const faction = entries.map((entry) => entry.get('faction')).find(Boolean)

  return finishList({ format: 'table', name, player, faction, stated, units, unread, warnings })
}

/** In a priced order of battle, a general who was given no cost has none. */
function freeGenerals(units: ListedUnit[]): void {
  if (!units.some(({ chain, points }) => chain && points !== null)) return
  for (const unit of units) if (unit.character) unit.points ??= 0
}

function kindOf(
  entry: Entry,
  couldBeTotal: boolean,
): 'unit' | 'total' | 'subtotal' | 'section' | 'command' | 'unread' {
  const filled = entry.cells.filter(Boolean)
  const name = entry.get('unit')
  if (isTotal(entry)) return 'total'
  if (SUBTOTAL.test(plainText(filled[0] ?? ''))) return 'subtotal'
  // A section's row may carry its subtotal, and only units have a size.
  const isSized = entry.get('models') !== ''
  if (filled.length === 1 && knownSection(filled.join())) return 'section'
  if (
    !isSized &&
    filled.length === 2 &&
    entry.get('points') &&
    knownSection(name) &&
    !/^(lord|seigneur|h[ée]ro)$/i.test(name)
  ) {
    return 'section'
  }
  if (!isSized && couldBeTotal && /\btotal\b/i.test(name)) return 'total'
  if (COMMENT.test(filled[0] ?? '')) return 'unread'
  if (name) return 'unit'
  if (isCommandHeading(entry)) return 'command'
  return couldBeTotal && entry.get('points') ? 'total' : 'unread'
}

interface Figures {
  models?: number
  points?: number
}

function figuresIn(entry: Entry): Result<Figures> {
  const roles = ['models', 'points', 'pointsEach'] as const
  const figures = allOf(roles.map((role) => figureIn(entry, role)))
  if (!figures.ok) return figures
  const [models, points, each] = figures.value
  return ok({
    models,
    points: points ?? (each === undefined ? undefined : withoutNoise(each * (models ?? 1))),
  })
}

function unitIn(entry: Entry, figures: Figures, section: string | undefined): ListedUnit {
  const category = categoryFor(label(entry.get('category'))) ?? section
  const unit = toUnit({
    name: entry.get('unit'),
    ...figures,
    category,
    options: splitOptions(entry.get('options')),
  })
  return { ...unit, mount: textIn(entry, 'mount') ?? unit.mount }
}
