/** Words with every language at hand. A page, which must start fast, loads one at a time instead. */
import type { Language } from '../core/language'
import * as en from './en'
import * as fr from './fr'
import { wordsFrom, type Catalogue, type Words } from './translator'

export type { Words }

const CATALOGUES: Record<Language, Catalogue> = { en, fr }

export function catalogueOf(language: Language): Catalogue {
  return CATALOGUES[language] ?? en
}

/** `languageNow` is asked at each use, so that words can follow a preference. */
export function createWords(languageNow: () => Language): Words {
  return wordsFrom(() => catalogueOf(languageNow()), languageNow)
}
