/** A code such as `fr`. Only the locales know which languages there are. */
export type Language = string

export const LANGUAGE_CODE = /^[a-z]{2}(-[A-Z]{2})?$/
