import { say, type Message } from '../../core/message'
import { plainWords } from '../../core/names'
import type { ListedUnit } from '../../rosters/roster'

export type Vision = 'classic' | 'night'

interface Bilingual {
  en: string
  fr: string
}

export interface FactionVision extends Bilingual {
  /** Old World Builder's id. */
  id: string
  vision: Vision
  ours?: boolean
  subLists: string[]
  /** These have the other vision; `through` names the mount or crew that makes it so. */
  exceptions: (Bilingual & { through?: string })[]
}

export type VisionIndex = FactionVision[]

export interface VisionRuling {
  vision: Vision
  reason: Message
}

type Sighted = Pick<ListedUnit, 'name' | 'catalogueName' | 'mount' | 'faction'>

/** Night fighting: a unit sees as its faction does, unless it or its mount is an exception. */
export function visionOf(
  unit: Sighted,
  armyFaction: string | null,
  index: VisionIndex,
): VisionRuling {
  const faction = findFaction(unit.faction ?? armyFaction ?? '', index)
  if (!faction) return { vision: 'classic', reason: say('vision.unknownFaction') }
  const other = faction.vision === 'night' ? 'classic' : 'night'
  if (unit.mount && isException(unit.mount, faction)) {
    return { vision: other, reason: say('vision.byMount', { mount: unit.mount }) }
  }
  if (isException(unit.catalogueName ?? unit.name, faction)) {
    return { vision: other, reason: say('vision.byException') }
  }
  return { vision: faction.vision, reason: say('vision.byFaction') }
}

/** By name, id or sub-list. New Recruit writes "Faction - Sub-list", so each part is tried. */
export function findFaction(name: string, index: VisionIndex): FactionVision | undefined {
  const keys = [name, ...name.split(/\s[-–]\s/)].map(matchKey)
  return index.find(({ id, en, fr, subLists }) =>
    [id, en, fr, ...subLists].some((known) => keys.includes(matchKey(known))),
  )
}

function isException(name: string, faction: FactionVision): boolean {
  const key = matchKey(name)
  return faction.exceptions.some(({ en, fr }) => matchKey(en) === key || matchKey(fr) === key)
}

/** Whole names match, whatever the case, accents, plural, punctuation, spacing or tag. */
function matchKey(name: string): string {
  return plainWords(name.replace(/\{[^{}]*\}/g, '').replace(/['’]s\b/gi, 's'))
    .filter((word) => !['the', 'and', 'et'].includes(word))
    .map(singular)
    .join('')
}

function singular(word: string): string {
  return word
    .replace(/(ies?|y)$/, 'i')
    .replace(/ves$/, 'f')
    .replace(/[sx]$/, '')
}
