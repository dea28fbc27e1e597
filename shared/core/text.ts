/**
 * Reads bytes as an editor would: by the byte-order mark, else as UTF-16 where
 * the zero bytes say so, else as strict UTF-8, else as Windows-1252.
 */
export function decodeText(bytes: Uint8Array): string {
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1 and loses "œ".
  const asWindows = (): string => new TextDecoder('windows-1252').decode(bytes, { stream: true })
  return (decodeUnicode(bytes) ?? asWindows()).replace(/^(\ufeff|ï»¿)+/, '')
}

/** Undefined where the bytes are not valid UTF-8 or UTF-16. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(unicodeFormOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

function unicodeFormOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return 'utf-8'
}

/** Line and column, both from 1, of a position in a text. */
export function placeIn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/)
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
}
