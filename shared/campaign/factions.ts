import type { Language } from '../core/language'
import { DEFAULT_VISION_INDEX } from '../rules/night/vision-index'

/** A faction as a reader would name it: builders often store an id such as `dark-elves`. */
export function factionName(faction: string, language: Language): string {
  const known = DEFAULT_VISION_INDEX.find(({ id, en, fr }) => [id, en, fr].includes(faction))
  if (known) return known[language]
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(faction)) return faction
  return faction.replaceAll('-', ' ').replace(/\b[a-z]/g, (initial) => initial.toUpperCase())
}
