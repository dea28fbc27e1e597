/** An order of battle typed as an outline. Its figures are parts of names, unless they are said to be points or PF. */
import { LIMITS } from '../../core/limits'
import { range } from '../../core/lists'
import { plainText } from '../../core/names'
import { present } from '../../core/result'
import type { Draft, DraftUnit } from '../finish'
import { label } from '../label'
import type { Chain } from '../roster'
import { guessKind } from '../unit-kind'
import { markedPrices, withoutBullet } from './free-text/prices'
import { signOf } from './free-text/signs'
import { readTypedUnits, withItsOrdinal } from './free-text/unit-line'
import { asUnread, unfold, type Line, type TextFormat } from './lines'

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
const FIGURES = / ?\((\d{1,3}) (?:figs?|figures|figurines|models)\)/i
const STRENGTH = /[,(-]? ?\b([1-9]\d?) ?(?:PF|SP)\b\)?/

/** What follows a command's name, in brackets or after a dash, is its general. */
const partsOf = ({ text }: Line): string[] =>
  withItsOrdinal(text)
    .replace(/^#+ ?/, '')
    .split(/ ?[(),:] ?| - /)
    .filter(Boolean)

function levelOf(line: Line): keyof Chain | undefined {
  const words = plainText(partsOf(line)[0] ?? '')
  if (
    LEADER.test(words) ||
    OF_THE_BRIGADE.test(words) ||
    OF_THE_DIVISION.test(words.replace(/\breserve\b/, ''))
  ) {
    return undefined
  }
  return LEVELS.find(([, sign]) => sign.test(words))?.[0]
}

const depthOf = ({ text, indent }: Line): number => indent + Number(withItsOrdinal(text) !== text)
const PERIOD_UNIT =
  /\b(ligne|leger|ir|foot|hussar\w*|husaren|dragoons|dragoner|cuirassiers|chasseurs|batter(y|ie)|landwehr|bataill\w+|battalions?)\b/

/**
 * Which lines open a command. In an outline it is those that have lines under them, whatever they are
 * called, so that "4e Demi-brigade" can be a unit and "Avant-garde" a brigade. A flat text goes by words.
 */
function commandsAmong(lines: Line[]): Map<Line, keyof Chain> {
  const hasChildren = (at: number): boolean => {
    const [line, next] = [lines[at], lines[at + 1]]
    return line !== undefined && next !== undefined && depthOf(next) > depthOf(line)
  }
  const isOutline =
    lines.some((line, at) => levelOf(line) === 'brigade' && hasChildren(at)) || !lines.some(levelOf)
  const childrenOf = (at: number): number[] => {
    const end = lines.findIndex(
      (line, other) => other > at && depthOf(line) <= depthOf(present(lines[at])),
    )
    return range((end < 0 ? lines.length : end) - at - 1).map((step) => at + 1 + step)
  }
  function levelAt(line: Line, at: number): keyof Chain | undefined {
    const worded = levelOf(line)
    if (!isOutline) return worded
    if (!hasChildren(at)) {
      return worded === 'division' || lines.slice(at + 1, at + 2).some(isGeneral)
        ? worded
        : undefined
    }
    if (worded ?? isGeneral(line)) return worded
    const children = childrenOf(at)
    if (children.some((child) => levelOf(present(lines[child])) === 'division')) return undefined
    return children.some(hasChildren) ? 'division' : 'brigade'
  }
  return new Map(
    lines.flatMap((line, at) => {
      const level = levelAt(line, at)
      return level ? [[line, level] as const] : []
    }),
  )
}

const isGeneral = ({ text }: Line): boolean => LEADER.test(plainText(withoutBullet(text)))

export const TYPED_ORDER: TextFormat = {
  recognises(lines) {
    const worded = lines.filter(levelOf).length
    if (worded > 1) return worded < 0.7 * lines.length
    if (
      lines.length > LIMITS.unitsPerRoster ||
      lines.some(({ text }) => markedPrices(text).length > 0)
    ) {
      return false
    }
    const [first, second] = lines
    if (first && second && levelOf(first) && depthOf(second) > depthOf(first)) return true
    const ofThePeriod = lines.filter(({ text }) => PERIOD_UNIT.test(plainText(text))).length
    return ofThePeriod > lines.length / 3 && first !== undefined && commandsAmong(lines).has(first)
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
  const commands = commandsAmong(lines)
  const open: Partial<Record<keyof Chain, { name?: string; line: Line }>> = {}
  const chainNow = (): Chain | undefined =>
    (open.division ?? open.brigade) && {
      division: open.division?.name,
      brigade: open.brigade?.name,
    }
  for (const line of lines) {
    const [level, sign] = [commands.get(line), signOf(line)]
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
    else if (isGeneral(line)) {
      rows.push([
        {
          ...leader(label(withoutBullet(line.text)) ?? '?', line, chainNow()),
          general: (!chainNow() && rows.length === 0) || undefined,
        },
      ])
    } else if (!chainNow() && line === lines[0]) draft.name = line.text
    else if (!chainNow() || sign?.kind === 'figure') draft.unread?.push(asUnread(line))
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
      OF_THE_DIVISION.test(plainText(line.text)))
  )
}

function unitsOn({ text, number: line }: Line): DraftUnit[] {
  const written = withItsOrdinal(text)
  const strengthPoints = Number(STRENGTH.exec(written)?.[1]) || undefined
  const copies = Number(COPIES.exec(written)?.[1] ?? 1)
  const [unit] = readTypedUnits(
    written.replace(COPIES, '').replace(STRENGTH, '').replace(FIGURES, ''),
    {
      figuresAreNames: true,
    },
  )
  const models = Number(FIGURES.exec(written)?.[1]) || unit.models
  const points = unit.points && unit.points / copies
  return range(copies).map(() => ({ ...unit, models, points, strengthPoints, line }))
}
