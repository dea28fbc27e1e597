/** Which languages there are. Their texts are not loaded here. */
import type { Language } from '../core/language'
import en from './en/language'
import fr from './fr/language'

/** A new language is a folder beside these, an entry here, and one in `words.ts`. */
const CONVENTIONS: Record<Language, typeof en> = { en, fr }

export const LANGUAGES = Object.keys(CONVENTIONS)

export function conventionsOf(language: Language): typeof en {
  return CONVENTIONS[language] ?? en
}

/** In its own language, so that anyone can find theirs. */
export function languageName(language: Language): string {
  return conventionsOf(language).name
}

/** The language for a system locale such as "fr_CA.UTF-8" or "en-GB". */
export function languageOf(locale: string): Language {
  const [code = ''] = locale.toLowerCase().split(/[^a-z]/)
  return LANGUAGES.includes(code) ? code : 'en'
}
