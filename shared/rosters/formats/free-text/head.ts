/** What the top of a text says of the list as a whole: its name, faction, player and limit. */
import type { Draft } from '../../finish'
import { label } from '../../label'
import { readFigure, type Line } from '../lines'
import type { Cut, SignedLine } from './blocks'
import { isTitle, type Row } from './totals'

export interface Title {
  line: Line
  name?: string
  points?: number
  limit?: number
  /** Set where the title was first read as a unit. */
  row?: Row
}

/** The list's title, if it has one. The first of `rows` may be a title that was read as a unit. */
export function findTitle(lines: SignedLine[], rows: Row[]): Title | undefined {
  for (const line of lines) {
    if (line.sign?.kind === 'title') return { ...line.sign, line, name: line.sign.text }
  }
  const line = lines.find(({ sign }) => sign?.kind !== 'aside')
  const [row] = rows
  if (line && row && isTitle(rows, line)) {
    const [, points, limit] = /(\d+) ?\/ ?(\d+)/.exec(line.text) ?? []
    const name = row.units[0]?.name.replace(/ \d+ ?\/$/, '')
    return {
      line,
      row,
      name,
      points: readFigure(points) ?? row.block.points,
      limit: readFigure(limit),
    }
  }
  return line?.sign?.kind === 'heading' && /^(\+\+|#(?!#))/.test(line.text) && line.sign.points
    ? { line, name: line.sign.text, points: line.sign.points }
    : undefined
}

interface Head extends Pick<Draft, 'name' | 'faction' | 'player' | 'limit'> {
  /** The lines that need not be shown as unread. */
  explained: Line[]
}

/** An app names the faction under the title, and a tournament list opens with its player. */
export function headOf(
  lines: SignedLine[],
  cut: Cut,
  {
    title,
    isConfirmed,
    isPriceFirst,
  }: { title?: Title; isConfirmed: boolean; isPriceFirst: boolean },
): Head {
  const signs = lines.flatMap(({ sign }) => sign ?? [])
  const told = (kind: string): string | undefined =>
    signs.flatMap((sign) => (sign.kind === kind && 'text' in sign ? sign.text : []))[0]
  const top = lines.find(({ sign }) => sign?.kind !== 'aside')
  const signature =
    isPriceFirst && cut.left[0] === top && !/\d\d/.test(top?.text ?? '') ? top : undefined
  const preamble = title ? preambleOf(lines, cut, title) : []
  // The faction's line has a cost where it also names a formation that has one.
  const underTheTitle = lines.find(
    ({ number, sign }) => number > (title?.line.number ?? 0) && !sign,
  )
  const namesTheFaction =
    underTheTitle &&
    (preamble.includes(underTheTitle) ||
      (title?.limit !== undefined && underTheTitle.text.includes(' | ')))
  return {
    name: told('name') ?? title?.name,
    faction:
      told('faction') ??
      (title && isConfirmed && namesTheFaction ? factionIn(underTheTitle) : undefined),
    player: label(told('player') ?? signature?.text),
    limit: title?.limit ?? signs.flatMap((sign) => (sign.kind === 'limit' ? sign.points : []))[0],
    explained: [...(signature ? [signature] : []), ...(isConfirmed ? preamble : [])],
  }
}

/** The lines above the army proper, which begins at its first heading or else at its first unit. */
function preambleOf(lines: SignedLine[], cut: Cut, title: Title): Line[] {
  const units = cut.blocks.filter((block) => block !== title.row?.block)
  const isFromAnApp = lines.some(({ sign }) => sign?.kind === 'title')
  const first = (isFromAnApp ? units.find(({ category }) => category) : undefined) ?? units[0]
  return [...(title.row?.block.details ?? []), ...cut.left]
    .filter(({ number }) => number < (first?.head.number ?? 0))
    .sort((a, b) => a.number - b.number)
}

/** The Age of Sigmar app writes "Grand Alliance Order | Fyreslayers | Forge Brethren". */
function factionIn(line: Line): string | undefined {
  return line.text.split(' | ').find((part) => !/^grande? alliance/i.test(part))
}
