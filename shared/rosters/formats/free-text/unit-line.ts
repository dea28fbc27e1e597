/** What a unit's own line says of it, once its cost is taken out. */
import { range, sum } from '../../../core/lists'
import { plainWords, tidyName } from '../../../core/names'
import type { ListedUnit } from '../../roster'
import { splitCount, splitOptions, toUnit, type Line } from '../lines'
import { markedPrices, priceAfterName, priceBeforeName, withoutBullet } from './prices'

export interface UnitLine {
  name: string
  options: string[]
  /** Undefined where the line gives no count. */
  models?: number
  /** How many such units the line stands for. */
  copies: number
  /** Whether the wording suggests that its cost is that of one of them, or says so outright. */
  pricedEach: 'no' | 'perhaps' | 'yes'
}

const NUMBER_WORDS = [
  'one|an?|une?|eine?',
  'two|deux|zwei',
  'three|trois|drei',
  'four|quatre|vier',
  'five|cinq|fünf',
  'six|sechs',
  'seven|sept|sieben',
  'eight|huit|acht',
  'nine|neuf|neun',
  'ten|dix|zehn',
]
const UNITS_OF = new RegExp(
  String.raw`^(?:(?<copies>\d{1,2}|${NUMBER_WORDS.join('|')}) ?x? |(?=\D+\d))(?:(?:units?|regiments?) of|(?:unités?|régiments?) d(?:e |['’])|einheit(?:en)?(?: von| mit| à| zu)?) ?(?:je (?=\d))?(?<rest>.+)$`,
  'iu',
)
/** A size that follows the name, as in "Wolves, 5 models" or "Archers: 10". */
const SIZE =
  /^([1-9]\d{0,2})(?: (?:models?|figs?|figures|figurines|minis|modelle|men|hommes|mann))?$/i
const TIMES = /^(?<copies>[1-9]\d?) ?[x×*] ?\(?(?<rest>[1-9]\d{0,2}\)? ?\p{L}.*)$/iu
/** One Page Rules writes two squads of five as "2x Brothers [5]". */
const TIMES_A_SQUAD = /^(?<copies>[1-9])x (?<rest>[^,[]+ \[\d+\].*)$/
const COUNT_AFTER =
  /^(?<name>.+?) ?(?:(?: [x×] ?|(?<=\p{L}{3}s) )(?<times>[1-9]\d{0,3})|[[(](?<boxed>[1-9]\d{0,3})(?: \p{L}+)?[\])])$/iu
export const EACH = /\b(each|apiece|chacune?|chaque|pièce|jeweils|je)\b/i
/** Tournament lists number their characters, and One Page Rules gives Quality and Defence. */
const TAGS = /^(?:char|inf|hq|bl)\d+ ?: ?| Q\d\+ D\d\+/gi

function countFrom(word: string): number {
  return (
    Number(word) || 1 + NUMBER_WORDS.findIndex((each) => new RegExp(`^(${each})$`, 'iu').test(word))
  )
}

export function readUnitLine(written: string): UnitLine | undefined {
  const text = written.replace(TAGS, '').replace(/^[, ]+/, '')
  const times = (TIMES.exec(text) ?? TIMES_A_SQUAD.exec(text))?.groups
  const { copies = '1', rest: one = text } = times ?? UNITS_OF.exec(text)?.groups ?? {}
  const spaced = (copies === '1' ? one : one.replace(EACH, '')).replace(
    /^(\d+)(?:\) ?|[x×](?=\p{Lu}))/u,
    '$1 ',
  )
  const { count, rest } = splitCount(spaced.replace(/^(\d+) [x×] /i, '$1 '))
  const parts = splitOptions(rest.replace(/:| - |\|/g, ',')).map((part) =>
    part.replace(/^[-=.@ ]+|[-=.@ ]+$/g, ''),
  )
  const [head = '', ...options] = parts.filter(Boolean)
  const { name = head, times: after, boxed } = COUNT_AFTER.exec(head)?.groups ?? {}
  if (!/\p{L}/u.test(name)) return undefined
  const isCounted = rest !== spaced
  const size = isCounted ? undefined : SIZE.exec(options[0] ?? '')?.[1]
  return {
    name,
    options: options.slice(size ? 1 : 0),
    models: isCounted ? count : Number(after ?? boxed ?? size) || undefined,
    copies: countFrom(copies),
    pricedEach: EACH.test(one) ? 'yes' : times ? 'perhaps' : 'no',
  }
}

/** A builder that gives no size lists a unit's models among its gear: with gear of their own, or under its name. */
export function modelsAmong(name: string, options: string[], details: Line[]): number | undefined {
  const depthOf = ({ text, indent }: Line): number =>
    indent + (/^(◦|\. ?\.|\d+ with )/.test(text) ? 100 : 0)
  const counted = (text: string): number =>
    Number(/^(\d{1,3}) ?[x×] /i.exec(withoutBullet(text))?.[1] ?? 0)
  const top = Math.min(...details.map(depthOf))
  const groups = details.filter(
    (line, at) =>
      depthOf(line) === top &&
      /^[•.]/.test(line.text) &&
      /^[•◦.]|^\d+ with /.test(details[at + 1]?.text ?? '') &&
      depthOf(details[at + 1] ?? line) > top,
  )
  const grouped = sum(groups.map(({ text }) => counted(text)))
  if (grouped > 0) return grouped
  const stems = plainWords(name).flatMap((word) =>
    word.length > 3 ? word.slice(0, Math.max(4, word.length - 3)) : [],
  )
  const likeness = (option: string): number =>
    stems.filter((stem) =>
      plainWords(option.split(':')[0] ?? '').some((word) => word.startsWith(stem)),
    ).length
  // "Khorne Berzerkers" counts its "9x Khorne Berzerker", and not its "2x Khornate eviscerator".
  const best = Math.max(1, ...options.map(likeness))
  const namesakes = options.filter((option) => likeness(option) === best)
  // A model's name ends as its unit's does, and a weapon's does not, as in "2x Ballistus lascannon".
  const isAModel = (option: string): boolean =>
    counted(option) > 1 &&
    likeness(plainWords(option.split(/:| w\/| with /)[0] ?? '').at(-1) ?? '') > 0
  return namesakes.some(isAModel) ? sum(namesakes.map(counted)) : undefined
}

/**
 * What the organizer says is a unit is one, if only by its name. In an order of battle a figure is
 * part of the name, as in "3 Ligne" or "1. Husaren", unless it is said to be points. Elsewhere
 * "2x15 Pikemen 240 pts" is two units, at that cost each.
 */
export function readTypedUnits(
  line: string,
  { figuresAreNames = false } = {},
): [ListedUnit, ...ListedUnit[]] {
  const text = figuresAreNames ? withItsOrdinal(tidyName(line)) : withoutBullet(tidyName(line))
  const priced = figuresAreNames
    ? markedPrices(text)[0]
    : (priceAfterName(text) ?? priceBeforeName(text))
  const rest = priced?.rest ?? text
  const [name = text, ...options] = splitOptions(rest).map((part) => part.replace(/[-=:\s]+$/, ''))
  const read = figuresAreNames ? { name, options, models: 1, copies: 1 } : readUnitLine(rest)
  const unit = toUnit(
    read
      ? { name: read.name, models: read.models, options: read.options, points: priced?.points }
      : { name: text },
  )
  return [unit, ...range((read?.copies ?? 1) - 1).map(() => structuredClone(unit))]
}

/** A line without its bullet, unless that is a number, as German writes "first". */
export function withItsOrdinal(text: string): string {
  return /^\d+\. /.test(text) ? text : withoutBullet(text)
}
