import type { Patch } from 'immer'
import { isRecord } from '../../core/json'

type Path = Patch['path']

/** The patches that turn one JSON value into another. Parts that the two share cost nothing. */
export function patchesBetween(from: unknown, to: unknown, path: Path = []): Patch[] {
  if (from === to) return []
  if (Array.isArray(from) && Array.isArray(to)) return betweenLists(from, to, path)
  if (isRecord(from) && isRecord(to)) return betweenRecords(from, to, path)
  if (to === undefined) return [{ op: 'remove', path }]
  return [{ op: from === undefined ? 'add' : 'replace', path, value: to }]
}

function betweenRecords(
  from: Record<string, unknown>,
  to: Record<string, unknown>,
  path: Path,
): Patch[] {
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    patchesBetween(from[key], to[key], [...path, key]),
  )
}

/** Items are removed from the end, so that no removal shifts the index of the next. */
function betweenLists(from: unknown[], to: unknown[], path: Path): Patch[] {
  const removals = from
    .slice(to.length)
    .map((_, count): Patch => ({ op: 'remove', path: [...path, from.length - 1 - count] }))
  return [...removals, ...to.flatMap((item, at) => patchesBetween(from[at], item, [...path, at]))]
}
