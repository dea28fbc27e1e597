import Fuse from 'fuse.js'
import { matchKey } from '../../rosters/builder-names'
import type { FactionVision, IndexLine } from './index-schema'
import { isNamedBy } from './vision'

/** About one letter wrong in four. */
const LOOSENESS = 0.25

/**
 * The exception that a name nearly spells, for the organizer to confirm. The
 * lengths must be close too, or every Giant Wolf would be offered as a Giant.
 */
export function nearException(
  name: string,
  { id, exceptions, dismissed }: FactionVision,
): IndexLine | undefined {
  const key = matchKey(name)
  if (
    exceptions.some((line) => isNamedBy(line, name, id)) ||
    dismissed.map(matchKey).includes(key)
  ) {
    return undefined
  }
  const spellings = exceptions
    .flatMap((line) => [line.en, line.fr].map((spelt) => ({ line, key: matchKey(spelt) })))
    .filter((spelling) => Math.abs(spelling.key.length - key.length) <= LOOSENESS * key.length)
  const fuse = new Fuse(spellings, { keys: ['key'], threshold: LOOSENESS, ignoreLocation: true })
  return fuse.search(key)[0]?.item.line
}
