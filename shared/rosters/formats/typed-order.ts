/** An order of battle typed as an outline. Its figures are parts of names, unless they are said to be points or PF. */
import { range } from '../../core/lists'
import { plainWords } from '../../core/names'
import type { Draft, DraftUnit } from '../finish'
import { label } from '../label'
import type { Chain } from '../roster'
import { guessKind } from '../unit-kind'
import { bare, BULLET, markedPrices } from './free-text/prices'
import { signOf } from './free-text/signs'
import { readTypedUnits, withItsOrdinal } from './free-text/unit-line'
import { unfold, unread, type Line, type TextFormat } from './lines'

const LEVELS: [keyof Chain, RegExp][] = [
  ['brigade', /(brigades?|\bbde|\bbrigada)\b/],
  ['division', /(division|\bdiv)\b/],
]
const OF_THE_DIVISION =
  /\b(divisional|divisionnaire|divisions\w+|reserve|(de la|of the) division)\b/
/** "Brigade battery" is a unit, whereas "Brigade of artillery" is a command. */
const OF_THE_BRIGADE = /\bbrigade (?!of |de? )(\w+ )?(batter(y|ie)|artiller(y|ie))$/
const LEADER =
  /^(gen|general|gd[bd]|mg|lt gen|major general|marshal|marechal|feldmarschall|colonel|col|oberst|commander|commandant|c in c|cinc)\b/
/** "4 battalions" are four units, and "4 Régiment de ligne" is one. */
const COPIES =
  /^([1-9])(?: ?[x×] | (?=(?:battalions|bataillons|bataillone|r[eé]giments|regimenter|squadrons|escadrons|batteries|batterien)\b))/i
const STRENGTH = /[,(-]? ?\b([1-9]\d?) ?(?:PF|SP)\b\)?/

const wordsOf = (text: string): string => plainWords(text).join(' ')
/** What follows a command's name, in brackets or after a dash, is its general. */
const partsOf = ({ text }: Line): string[] =>
  withItsOrdinal(text)
    .replace(/^#+ ?/, '')
    .split(/ ?[(),:] ?| - /)
    .filter(Boolean)

function levelOf(line: Line): keyof Chain | undefined {
  const words = wordsOf(partsOf(line)[0] ?? '')
  if (
    LEADER.test(words) ||
    OF_THE_BRIGADE.test(words) ||
    OF_THE_DIVISION.test(words.replace(/\breserve\b/, ''))
  ) {
    return undefined
  }
  return LEVELS.find(([, sign]) => sign.test(words))?.[0]
}

export const TYPED_ORDER: TextFormat = {
  recognises(lines) {
    const commands = lines.filter(levelOf).length
    const [first, second] = lines
    const isOneOutline =
      first &&
      second &&
      levelOf(first) &&
      (second.indent > first.indent || (BULLET.test(second.text) && !BULLET.test(first.text))) &&
      !lines.some(({ text }) => markedPrices(text).length > 0)
    return (commands > 1 || Boolean(isOneOutline)) && commands < 0.7 * lines.length
  },
  read,
}

function leader(name: string, line: Line, chain: Chain | undefined): DraftUnit {
  return {
    name,
    models: 1,
    points: null,
    options: [],
    keywords: [],
    character: true,
    chain,
    line: line.number,
  }
}

function read(lines: Line[]): Draft {
  const draft: Draft = { format: 'text', units: [], unread: [] }
  const rows: DraftUnit[][] = []
  const open: Partial<Record<keyof Chain, { name?: string; line: Line }>> = {}
  const chainNow = (): Chain | undefined =>
    (open.division ?? open.brigade) && {
      division: open.division?.name,
      brigade: open.brigade?.name,
    }
  for (const line of lines) {
    const [level, sign] = [levelOf(line), signOf(line)]
    if (level) {
      const [name, general] = partsOf(line)
      if (level === 'division' || line.indent < (open.division?.line.indent ?? 0)) {
        open.division = undefined
      }
      open.brigade = undefined
      open[level] = { name: label(name), line }
      if (general && !/\d/.test(general)) rows.push([leader(general, line, chainNow())])
    } else if (sign?.kind === 'total') draft.stated = sign.points
    else if (sign?.kind === 'aside') continue
    else if (LEADER.test(wordsOf(bare(line.text)))) {
      rows.push([
        {
          ...leader(label(bare(line.text)) ?? '?', line, chainNow()),
          general: (!chainNow() && rows.length === 0) || undefined,
        },
      ])
    } else if (!chainNow() && line === lines[0]) draft.name = line.text
    else if (!chainNow() || sign?.kind === 'figure') draft.unread?.push(unread(line))
    else {
      const units = unitsOn(line)
      if (hasLeft(open.brigade?.line, line, lines, units[0])) open.brigade = undefined
      rows.push(units.map((unit) => ({ ...unit, chain: chainNow() })))
    }
  }
  return { ...draft, units: unfold(rows, (units) => units) }
}

/** A line is its division's own if it is set back level with the brigades, or says that it is. */
function hasLeft(
  brigade: Line | undefined,
  line: Line,
  lines: Line[],
  unit: DraftUnit | undefined,
): boolean {
  const first = brigade && lines[lines.indexOf(brigade) + 1]
  if (!brigade || !first || first === line) return false
  const isSetBack = first.indent > brigade.indent && line.indent <= brigade.indent
  return (
    isSetBack ||
    (unit !== undefined &&
      guessKind(unit) === 'artillery' &&
      OF_THE_DIVISION.test(wordsOf(line.text)))
  )
}

function unitsOn({ text, number: line }: Line): DraftUnit[] {
  const written = withItsOrdinal(text)
  const strengthPoints = Number(STRENGTH.exec(written)?.[1]) || undefined
  const copies = Number(COPIES.exec(written)?.[1] ?? 1)
  const [unit] = readTypedUnits(written.replace(COPIES, '').replace(STRENGTH, ''), {
    figuresAreNames: true,
  })
  const points = unit.points && unit.points / copies
  return range(copies).map(() => ({ ...unit, points, strengthPoints, line }))
}
