/** Old World Builder's text: regular, compact, markdown or minimalist, whole or mangled by a chat. */
import { sum } from '../../core/lists'
import { isBuilderMount } from '../builder-names'
import type { Draft } from '../finish'
import { catalogueLabel } from '../label'
import type { ListedUnit, UnreadLine } from '../roster'
import { categoryFor, knownSection } from '../sections'
import {
  anyCase,
  asUnread,
  FIGURE,
  POINTS_WORD,
  readFigure,
  splitCount,
  splitOptions,
  toUnit,
} from './lines'
import type { Line, TextFormat } from './lines'

const GAME_LINE =
  /^(?:warhammer:? the (?:old world|horus heresy)|战锤[：:]?[^,]*), ?(?<faction>[^,]+)/i
const FOOTER = /["“«] ?old world builder|old-world-builder\.com/i
const RULE_OF_SIGNS = /^[=—–-]+$/
const PRICED = anyCase(String.raw`^(?<text>.*?) ?\[(?<points>${FIGURE}) ?${POINTS_WORD}\]$`)
const MARKED_SECTION = /^(?:\+\+ ?(?<plain>.+?) ?\+\+|### (?<markdown>.+))$/
/** A profile is known by its last two figures, Attacks and Leadership, in any language. */
const STATS = /\) \p{L}{1,3}\([^ ]{0,12} ?\) \p{L}{1,3}\([^ ]{0,12} ?\)$/u
const SPECIAL_RULES =
  /^(?:- )?_*(?:special rules|règles spéciales|sonderregeln|reglas especiales|regole speciali|zasady specjalne|特殊规则) ?[:：]_* ?\*?(?<rules>.*?)\*?$/i
const NOTE = /^(?:- )?_*(?:your notes|vos notes|deine notizen|tus notas|你的笔记) ?[:：]/i
/** "3x Shields" is a stacked option; a detachment, which adds models, lists its own gear. */
const DETACHMENT = /^(\d{1,3})x .+ \[.+\]$/
const LISTED_OPTION = /^- ([^_].*)$/
const BRACKETED_OPTIONS = /^(?:-# )?\((?<options>.*)\)$/

export const OWB_TEXT: TextFormat = {
  recognises: (lines) =>
    lines.some(({ text }) => GAME_LINE.test(text) || FOOTER.test(text) || isOwnSection(text)),
  read,
}

function isOwnSection(text: string): boolean {
  const { plain, markdown } = MARKED_SECTION.exec(text)?.groups ?? {}
  return knownSection(splitPrice(plain ?? markdown ?? '').text) !== undefined
}

function splitPrice(line: string): { text: string; points?: number } {
  const { text = line, points } = PRICED.exec(line)?.groups ?? {}
  return { text, points: readFigure(points) }
}

function read(raw: Line[]): Draft {
  const lines = raw
    .map((line) => ({ ...line, text: line.text.replace(/ ?,$/, '') }))
    .filter(({ text }) => !FOOTER.test(text) && !RULE_OF_SIGNS.test(text))
  const gameAt = lines.findIndex(({ text }) => GAME_LINE.test(text))
  const gameLine = lines[gameAt]?.text
  const title = splitPrice(lines[gameAt - 1]?.text.replace(/^#+ /, '') ?? '')
  const body = lines.slice(gameAt + 1)
  const found = body.some((line) => sectionOf(line)) ? readSections(body) : readMinimalist(body)
  return {
    format: 'owb-text',
    system: gameLine?.split(',')[0] ?? 'Warhammer: The Old World',
    name: title.text,
    faction: GAME_LINE.exec(gameLine ?? '')?.groups?.faction,
    stated: title.points ?? found.stated,
    units: found.units,
    unread: [...lines.slice(0, Math.max(gameAt - 1, 0)).map(asUnread), ...found.unread],
  }
}

interface Found {
  units: ListedUnit[]
  unread: UnreadLine[]
  stated?: number
}

/** A chat may strip a section's marks, and leave only its name. */
function sectionOf({ text: line }: Line): { text: string; points?: number } | undefined {
  const { plain, markdown } = MARKED_SECTION.exec(line)?.groups ?? {}
  const section = splitPrice(plain ?? markdown ?? line)
  return (plain ?? markdown ?? knownSection(section.text)) ? section : undefined
}

function readSections(lines: Line[]): Found {
  const startsUnit = unitTestFor(lines)
  const blocks: { head: Line; category?: string; details: Line[] }[] = []
  const totals: (number | undefined)[] = []
  const strays: Line[] = []
  let category: string | undefined
  for (const [index, line] of lines.entries()) {
    const section = sectionOf(line)
    const previous = lines[index - 1]
    if (section) {
      category = categoryFor(catalogueLabel(section.text))
      totals.push(section.points)
    } else if (startsUnit(line, !previous || sectionOf(previous) !== undefined)) {
      blocks.push({ head: line, category, details: [] })
    } else {
      const owner = blocks.at(-1)?.details ?? strays
      owner.push(line)
    }
  }
  const read = blocks.map(({ head, category, details }) => readUnit(head, category, details))
  return {
    units: read.map(({ unit }) => unit),
    unread: [...strays, ...read.flatMap(({ left }) => left)].map(asUnread),
    stated: totals.includes(undefined) ? undefined : sum(totals.map((total) => total ?? 0)),
  }
}

/** A price marks a unit. Where points are hidden, only its place on the page does. */
function unitTestFor(lines: Line[]): (line: Line, opensSection: boolean) => boolean {
  if (lines.some((line) => (sectionOf(line) ?? splitPrice(line.text)).points !== undefined)) {
    return ({ text }) => PRICED.test(text)
  }
  const isMarkdown = lines.some(({ text }) => text.startsWith('###'))
  return ({ text, afterBlank }, opensSection) => {
    if (
      STATS.test(text) ||
      SPECIAL_RULES.test(text) ||
      NOTE.test(text) ||
      BRACKETED_OPTIONS.test(text)
    ) {
      return false
    }
    if (isMarkdown) return /^- [^_]/.test(text)
    return !text.startsWith('- ') && (afterBlank || opensSection)
  }
}

function readUnit(
  head: Line,
  category: string | undefined,
  details: Line[],
): { unit: ListedUnit; left: Line[] } {
  const { text, points } = splitPrice(head.text.replace(/^- /, ''))
  const { count, rest: name } = splitCount(text)
  const { options, keywords, leaderships, left } = readDetails(details)
  const leadership = leaderships.length > 0 ? Math.max(...leaderships) : undefined
  // The regular style breaks lines at every comma, even inside brackets: join them and split again.
  const chosen = splitOptions(options.join(', '))
  const models = count + sum(chosen.map((option) => Number(DETACHMENT.exec(option)?.[1] ?? 0)))
  const unit = toUnit(
    { name, models, points, category, keywords, leadership, options: chosen, line: head.number },
    isBuilderMount,
  )
  return { unit, left }
}

/** What the lines under a unit's name say of it. */
interface Details {
  options: string[]
  keywords: string[]
  leaderships: number[]
  left: Line[]
}

function readDetails(lines: Line[]): Details {
  const details: Details = { options: [], keywords: [], leaderships: [], left: [] }
  for (const line of lines.filter(({ text }) => !NOTE.test(text))) {
    const { text } = line
    const rules = SPECIAL_RULES.exec(text)?.groups?.rules
    const option = BRACKETED_OPTIONS.exec(text)?.groups?.options ?? LISTED_OPTION.exec(text)?.[1]
    if (STATS.test(text)) details.leaderships.push(...leadershipIn(text))
    else if (rules !== undefined) details.keywords.push(...splitOptions(rules))
    else if (option !== undefined) details.options.push(option)
    else details.left.push(line)
  }
  return details
}

/** Empty for a profile without one, such as a mount's. */
function leadershipIn(stats: string): number[] {
  const last = /\((\d{1,2})\)$/.exec(stats)?.[1]
  return last === undefined ? [] : [Number(last)]
}

const MINIMALIST = anyCase(
  String.raw`^(?:['‘"“](?<nickname>.+?)['’"”] )?(?<text>.+?)(?: - (?<points>${FIGURE}))?$`,
)

/** "16 Name, option, option - 128", to which players may add a nickname in front. */
function readMinimalist(lines: Line[]): Found {
  const rows = lines.map((line) => ({ line, parts: MINIMALIST.exec(line.text)?.groups ?? {} }))
  const priced = rows.some(({ parts }) => parts.points !== undefined)
  const isUnit = ({ parts }: (typeof rows)[number]): boolean =>
    !priced || parts.points !== undefined
  const units = rows.filter(isUnit).map(({ line, parts: { nickname, text = '', points } }) => {
    const [head = '', ...options] = splitOptions(text)
    const { count: models, rest: name } = splitCount(head)
    return toUnit(
      {
        name,
        models,
        points: readFigure(points),
        options: nickname ? [`“${nickname}”`, ...options] : options,
        line: line.number,
      },
      isBuilderMount,
    )
  })
  return { units, unread: rows.filter((row) => !isUnit(row)).map(({ line }) => asUnread(line)) }
}
