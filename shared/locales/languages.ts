import type { Language } from '../core/language'
import * as en from './en'
import * as fr from './fr'

/** A new language is a folder beside these, and an entry here. */
const CATALOGUES: Record<Language, typeof en> = { en, fr }

export const LANGUAGES = Object.keys(CATALOGUES)

export function catalogueOf(language: Language): typeof en {
  return CATALOGUES[language] ?? en
}

/** In its own language, so that anyone can find theirs. */
export function languageName(language: Language): string {
  return catalogueOf(language).language.name
}

/** The language for a system locale such as "fr_CA.UTF-8" or "en-GB". */
export function languageOf(locale: string): Language {
  const [code = ''] = locale.toLowerCase().split(/[^a-z]/)
  return LANGUAGES.includes(code) ? code : 'en'
}
