import type { Language } from '../../shared/core/language'

/** A number for a text field: no grouping, so that it reads back as it is shown. */
export function editable(value: number, language: Language): string {
  return language === 'fr' ? String(value).replace('.', ',') : String(value)
}
