import type { Language } from '../../shared/core/language'
import { conventionsOf } from '../../shared/locales/languages'

/** A number for a text field: no grouping, so that it reads back as it is shown. */
export function editable(value: number, language: Language): string {
  return String(value).replace('.', conventionsOf(language).decimalMark)
}
