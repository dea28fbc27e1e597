import { LIMITS } from '../core/limits'
import { tidyName } from '../core/names'

/** A name from a list, ready to show; undefined if there is nothing to it. */
export function label(text: string | null | undefined): string | undefined {
  return tidyName(text ?? '').slice(0, LIMITS.nameLength) || undefined
}

/** The same for a builder's catalogue entry, which carries `{tags}` and footnote stars. */
export function catalogueLabel(text: string | null | undefined): string | undefined {
  return label(text?.replace(/\{[^{}]*\}|\*/g, ''))
}

/** A list's own title, which keeps the player's spacing. */
export function titleOf(text: string | null | undefined): string | null {
  return (
    (text ?? '')
      .replace(/\p{Cc}+/gu, ' ')
      .trim()
      .slice(0, LIMITS.nameLength) || null
  )
}
