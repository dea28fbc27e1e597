import type { Language } from './language'

/** A value that a sentence mentions: a list is joined with "and", a name may be in each language. */
export type Fact = string | number | string[] | Record<Language, string> | Message
export type Facts = Record<string, Fact>

/**
 * A sentence as data: a key of the locales and its facts. It crosses IPC and
 * rests in a file whole, and is put into words in whichever language reads it.
 */
export interface Message {
  key: string
  facts?: Facts
}

export function say(key: string, facts?: Facts): Message {
  return facts ? { key, facts } : { key }
}

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'key' in value
}
