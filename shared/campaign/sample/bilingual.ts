import type { Language } from '../../core/language'

/** English and French, with a slash between. */
export type Bilingual = `${string}/${string}`

export function inLanguage(text: Bilingual, language: Language): string {
  return text.split('/')[language === 'fr' ? 1 : 0] ?? text
}
