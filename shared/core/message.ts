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

/** Several sentences as one message. */
export function inSequence(first: Message, others: Message[]): Message {
  return others.reduce((soFar, next) => say('app.sequence', { soFar, next }), first)
}

/** Several clauses as one message, parted by commas. */
export function inClauses(first: Message, others: Message[]): Message {
  return others.reduce((soFar, next) => say('app.clauses', { soFar, next }), first)
}

/** From a local time such as `2026-03-14T20:30:00`. */
export function momentOf(at: string): Message {
  return say('app.moment', { day: at.slice(0, 10), time: at.slice(11, 16) })
}

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'key' in value
}

/** A figure with its sign. */
export function signedFigure(value: number): Message {
  return say(value < 0 ? 'app.minus' : 'app.plus', { value: Math.abs(value) })
}
