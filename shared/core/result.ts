import { say, type Facts, type Message } from './message'

export interface Refused {
  ok: false
  refusal: Message
}

/** The key of the refusal for a sound change that the disk would not take. */
export const NOT_SAVED = 'file.notSaved'

/** A refusal is data; only a bug throws. */
export type Result<T> = { ok: true; value: T } | Refused

export function ok<T>(value: T): Result<T> {
  return { ok: true, value }
}

export function refuse(key: string, facts?: Facts): Refused {
  return { ok: false, refusal: say(key, facts) }
}

/** Every value, or the first refusal. */
export function allOf<T>(results: Result<T>[]): Result<T[]> {
  const values: T[] = []
  for (const result of results) {
    if (!result.ok) return result
    values.push(result.value)
  }
  return ok(values)
}

/** For a value that the schema or the caller guarantees: its absence is a bug. */
export function present<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error('A guaranteed value is missing')
  return value
}
