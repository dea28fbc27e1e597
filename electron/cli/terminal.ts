import type { Language } from '../../shared/core/language'
import type { Message } from '../../shared/core/message'
import { languageOf, LANGUAGES } from '../../shared/locales/languages'
import { createWords } from '../../shared/locales/words'

/** What a command has to say: `text` for a person, `json` for a script. */
export interface Report {
  text: string
  json: unknown
  /** The command goes on running, so a script reads its JSON as one line. */
  isOneLine?: boolean
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale
}

/** Read ahead of the parser, whose help and errors already need it. */
function chosenLanguage(): Language {
  const given = /(?:^|\0)--lang[=\0]([a-z]+)(?:\0|$)/.exec(process.argv.join('\0'))?.[1]
  return given && LANGUAGES.includes(given) ? given : languageOf(systemLocale())
}

const language = chosenLanguage()
export const words = createWords(() => language)

export function warn(message: Message): void {
  process.stderr.write(`${words.tell(message)}\n`)
}

/** A report that is one sentence, with any fields that a script may want beside it. */
export function sentence(message: Message, fields: object = {}): Report {
  const text = words.tell(message)
  return { text, json: { message: text, ...fields } }
}

/** Columns padded to line up: numbers to the right, text to the left. */
export function table(headers: string[], rows: (string | number)[][]): string {
  const lines = [headers, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? words.number(cell) : cell)),
  )
  const columns = headers.map((_, column) => ({
    width: Math.max(...lines.map((line) => line[column]?.length ?? 0)),
    numeric: rows.some((row) => typeof row[column] === 'number'),
  }))
  const layOut = (line: string[]): string =>
    columns
      .map(({ width, numeric }, column) =>
        (line[column] ?? '')[numeric ? 'padStart' : 'padEnd'](width),
      )
      .join('  ')
      .trimEnd()
  return lines.map(layOut).join('\n')
}
