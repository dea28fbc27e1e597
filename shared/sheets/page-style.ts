/** The running heads of a printed document, as CSS page rules. */
import { clipped } from '../core/names'
import type { Paper } from './pack-options'

export interface RunningHeads {
  topLeft: string
  topRight: string
  bottomLeft: string
  /** By the name that an element gives in its `page` property, what replaces `topRight`. */
  namedPages: Record<string, string>
}

export function pageRules(paper: Paper, heads: RunningHeads): string {
  const named = Object.entries(heads.namedPages).map(
    ([name, text]) => `@page ${name} { @top-right { content: ${cssString(text)}; } }`,
  )
  return `@page {
  size: ${paper === 'a4' ? 'A4' : 'letter'};
  @top-left { content: ${cssString(clipped(heads.topLeft, 80))}; }
  @top-right { content: ${cssString(heads.topRight)}; }
  @bottom-left { content: ${cssString(heads.bottomLeft)}; }
  @bottom-right { content: counter(page) " / " counter(pages); }
}
${named.join('\n')}`
}

/** Escapes whatever could end the string, or the style element around it. */
function cssString(text: string): string {
  return `"${text.replace(/["\\<>&\p{Cc}]/gu, (sign) => `\\${sign.charCodeAt(0).toString(16)} `)}"`
}
