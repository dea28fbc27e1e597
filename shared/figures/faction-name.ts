import type { Language } from '../core/language'
import { DEFAULT_VISION_INDEX } from '../rules/night/default-index'
import { indexName } from '../rules/night/index-schema'

/** A faction as a reader would name it: builders often store an id such as `dark-elves`. */
export function factionName(faction: string, language: Language): string {
  const known = DEFAULT_VISION_INDEX.find(({ id, en, fr }) => [id, en, fr].includes(faction))
  return known ? indexName(known, language) : readable(faction)
}

/** An id as words; anything else as it is. */
export function readable(name: string): string {
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) return name
  return name.replaceAll('-', ' ').replace(/\b[a-z]/g, (initial) => initial.toUpperCase())
}
