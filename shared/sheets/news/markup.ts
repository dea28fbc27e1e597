/** Rows as text for a chat, a forum or a spreadsheet, none of which may read a user's text as its own signs. */
import Papa from 'papaparse'
import type { Language } from '../../core/language'
import { conventionsOf } from '../../locales/languages'
import type { Words } from '../../locales/words'
import type { Cell, Grid, Notice } from './tables'

/** A zero-width space parts a sign from what would make it a tag or a mention. */
const BREAK = '\u200b'

function inMarkdown(text: string): string {
  return text
    .replace(/[\\`*_~|#<>[\]&!]/g, '\\$&')
    .replace(/@(?=everyone|here)|:(?=\w+:|\/\/)/g, `$&${BREAK}`)
}

/** At the start of a line, a dash or a number would also begin a list. */
function lineInMarkdown(text: string): string {
  return inMarkdown(text.trim()).replace(/^(\d+(?=[.)] )|(?=[-+=]))/, '$1\\')
}

function inBBCode(text: string): string {
  return text.replaceAll('[', `[${BREAK}`)
}

const MARKUPS = {
  markdown: {
    plain: inMarkdown,
    line: lineInMarkdown,
    bold: (text: string) => `**${text}**`,
    dot: '\\.',
  },
  bbcode: { plain: inBBCode, line: inBBCode, bold: (text: string) => `[b]${text}[/b]`, dot: '.' },
}
export type Markup = keyof typeof MARKUPS

/** A notice is plain lines, since Discord and some forums have no tables. The dot is escaped, or shared ranks would be renumbered. */
export function noticeAs(
  markup: Markup,
  { title, subtitle, lines, notes }: Notice,
  { t, list }: Words,
): string {
  const { plain, line, bold, dot } = MARKUPS[markup]
  const body = lines.map(({ figure, sides, detail }) => {
    const names = sides.map((players) => bold(plain(list(players.map(({ name }) => name)))))
    return `${figure}${dot} ${names.join(` ${t('round.versus')} `)} – ${plain(detail)}`
  })
  return [bold(plain(`${title} – ${subtitle}`)), ...body, ...notes.map(line)].join('\n')
}

/** Discord refuses a longer message. */
const CHAT_LIMIT = 2000

/** Cuts a text into messages that Discord takes: between lines where it can, else between words. */
export function inMessages(text: string): string[] {
  const messages: string[] = []
  let rest = text
  while (rest.length > CHAT_LIMIT) {
    const cuts = [rest.lastIndexOf('\n', CHAT_LIMIT), rest.lastIndexOf(' ', CHAT_LIMIT)]
    const cut = cuts.find((at) => at > 0) ?? CHAT_LIMIT
    messages.push(rest.slice(0, cut))
    rest = rest.slice(cut).replace(/^[\n ]/, '')
  }
  return [...messages, rest]
}

export function markdownTable({ title, headers, rows }: Grid, words: Words): string {
  const cellOf = (cell: Cell): string =>
    typeof cell === 'number' ? words.number(cell) : inMarkdown(cell)
  const rule = headers.map((_, column) => (typeof rows[0]?.[column] === 'number' ? '--:' : '---'))
  const lines = [headers.map(cellOf), rule, ...rows.map((row) => row.map(cellOf))].map(
    (row) => `| ${row.join(' | ')} |`,
  )
  return `# ${inMarkdown(title)}\n\n${lines.join('\n')}\n`
}

/** CSV as Excel expects it in each language. The byte-order mark tells it that the text is UTF-8. */
export function csvOf({ headers, rows }: Grid, language: Language): string {
  const { cellSeparator: delimiter, decimalMark } = conventionsOf(language)
  const cellOf = (cell: Cell): string =>
    typeof cell === 'number'
      ? String(cell).replace('.', decimalMark)
      : cell.replace(/^[=+\-@＝＋－＠]/, "'$&")
  return `\ufeff${Papa.unparse(
    [headers, ...rows].map((row) => row.map(cellOf)),
    { delimiter },
  )}\r\n`
}
