/** A code such as `fr`. Only the locales know which languages there are. */
export type Language = string

export const LANGUAGE_CODE = /^[a-z]{2}(-[A-Z]{2})?$/

/** A text that lacks the language is given in English, or else in whichever it has. */
export function textIn(language: Language, wording: string | Record<Language, string>): string {
  if (typeof wording === 'string') return wording
  return wording[language] ?? wording.en ?? Object.values(wording)[0] ?? ''
}
