import { nameKey, tidyName } from '../core/names'

const BULLET_OR_NUMBER = /^\s*([-*•–·]\s+|\d{1,4}\s*[.)°]\s+|\d{1,4}\s+-\s+)/

export interface PastedNames {
  fresh: string[]
  /** Already in the campaign, or pasted twice. */
  repeated: string[]
}

/**
 * Reads names as they come from a chat, a mail or a spreadsheet column: one a
 * line, perhaps bulleted or numbered, or all on one line between separators.
 */
export function readPastedNames(text: string, existing: readonly string[]): PastedNames {
  const lines = text.split(/\r\n|\r|\n/).filter((line) => tidyName(line) !== '')
  const entries = lines.length === 1 ? lines.flatMap((line) => line.split(/[,;\t]/)) : lines
  const taken = new Set(existing.map(nameKey))
  const names: PastedNames = { fresh: [], repeated: [] }
  for (const entry of entries) {
    const name = tidyName(entry.replace(BULLET_OR_NUMBER, '').replace(/[,;]\s*$/, ''))
    if (name === '') continue
    names[taken.has(nameKey(name)) ? 'repeated' : 'fresh'].push(name)
    taken.add(nameKey(name))
  }
  return names
}
