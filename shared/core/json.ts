import { visit } from 'jsonc-parser'
import { LIMITS } from './limits'
import { ok, refuse, type Refused, type Result } from './result'
import { placeIn } from './text'

/** Parses JSON, or says where it breaks. */
export function parseJson(text: string): Result<unknown> {
  const tooDeep = refuse('input.tooDeep', { limit: LIMITS.nestingDepth })
  try {
    const value: unknown = JSON.parse(text)
    return isDeeperThan(value, LIMITS.nestingDepth) ? tooDeep : ok(value)
  } catch {
    return locateFault(text) ?? tooDeep
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A value as a file would give it back, without the fields that are undefined. */
export function asStored(value: object): unknown {
  return JSON.parse(JSON.stringify(value))
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1))
}

/** A copy of plain data in which, as in JSON, no field is undefined. */
export function withoutUndefined<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(withoutUndefined) as Value
  if (!isRecord(value)) return value
  const given = Object.entries(value).filter(([, member]) => member !== undefined)
  return Object.fromEntries(given.map(([key, member]) => [key, withoutUndefined(member)])) as Value
}

/** Whether two values would be the same once stored, whatever the order of their keys. */
export function isSameJson(first: unknown, second: unknown): boolean {
  if (Array.isArray(first) && Array.isArray(second)) {
    return first.length === second.length && first.every((it, at) => isSameJson(it, second[at]))
  }
  if (isRecord(first) && isRecord(second)) {
    return Object.keys({ ...first, ...second }).every((key) => isSameJson(first[key], second[key]))
  }
  return first === second || JSON.stringify(first) === JSON.stringify(second)
}

/** The engine's own errors seldom give a place. Undefined if the text nests past the stack. */
function locateFault(text: string): Refused | undefined {
  let faultAt: number | undefined
  const stopAt = (_code: number, offset: number): never => {
    faultAt = offset
    throw new SyntaxError('Only the first fault matters')
  }
  try {
    visit(text, { onError: stopAt }, { disallowComments: true })
  } catch {
    if (faultAt === undefined) return undefined
  }
  const place = placeIn(text, faultAt ?? text.length)
  const closed = /[}\]]$/.test(text.trimEnd()) && faultAt !== text.length
  return closed ? refuse('input.badJson', place) : refuse('input.cutShort', place)
}
