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

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1))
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
