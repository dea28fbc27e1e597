import { unique } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { builderFactionId, keysInEveryLanguage, matchKey } from '../../rosters/builder-names'
import type { ListedUnit } from '../../rosters/roster'
import type { FactionVision, IndexLine, Vision, VisionIndex } from './index-schema'

/** All that decides how an army's units see. */
export interface VisionContext {
  faction: string | null
  visionIndex: VisionIndex
  /** The option: a rider and a listed mount see as well as the better of them. */
  betterOfBoth: boolean
}

export interface VisionRuling {
  vision: Vision
  reason: Message
}

export type Sighted = Pick<ListedUnit, 'name' | 'catalogueName' | 'mount' | 'faction'> & {
  options?: string[]
}

export function otherVision(vision: Vision): Vision {
  return vision === 'night' ? 'classic' : 'night'
}

export function factionOf(
  unit: Sighted,
  { faction, visionIndex }: VisionContext,
): FactionVision | undefined {
  return findFaction(unit.faction ?? faction ?? '', visionIndex)
}

/** A unit sees as its faction does, unless it or its mount is an exception. */
export function visionOf(unit: Sighted, context: VisionContext): VisionRuling {
  const found = factionOf(unit, context)
  if (!found) return { vision: 'classic', reason: say('vision.reason.unknownFaction') }
  const faction = { en: found.en, fr: found.fr }
  const lineFor = (name: string | undefined): IndexLine | undefined =>
    found.exceptions.find((line) => name !== undefined && isNamedBy(line, name, found.id))
  const own = namesOf(unit).map(lineFor).find(Boolean)
  const beast = lineFor(own?.through)
  const mount = lineFor(unit.mount)
    ? unit.mount
    : beast
      ? { en: beast.en, fr: beast.fr }
      : own?.through
  const vision = otherVision(found.default)

  if (mount && context.betterOfBoth) {
    return { vision: 'night', reason: say('vision.reason.better', { mount, faction }) }
  }
  if (mount && !own?.through) {
    return { vision, reason: say('vision.reason.mount', { mount, faction }) }
  }
  if (mount) return { vision, reason: say('vision.reason.through', { mount, faction }) }
  if (own) return { vision, reason: say('vision.reason.exception', { faction }) }
  const upgrade = unit.options?.find(lineFor)
  const reason = upgrade
    ? say('vision.reason.upgrade', { upgrade, faction })
    : say('vision.reason.faction', { faction })
  return { vision: found.default, reason }
}

export function isLuminescent(unit: Sighted, context: VisionContext): boolean {
  const faction = factionOf(unit, context)
  return faction?.luminescent.some((line) => touches(line, unit, faction.id)) ?? false
}

/** Whether a line names the unit, its mount, or one of its upgrades. */
export function touches(line: IndexLine, unit: Sighted, factionId: string): boolean {
  const { mount, options = [] } = unit
  return [namesOf(unit), mount ?? [], options]
    .flat()
    .some((each) => isNamedBy(line, each, factionId))
}

/** By name in any of the builder's languages, id or sub-list. New Recruit writes "Faction - Sub-list", so each part is tried. */
export function findFaction(name: string, index: VisionIndex): FactionVision | undefined {
  const keys = [name, ...name.split(/\s[-–]\s/)]
    .flatMap((each) => [each, builderFactionId(each)])
    .map(matchKey)
    .filter(Boolean)
  const knownAs = ({ id, en, fr, subLists }: FactionVision): string[] =>
    [id, en, fr, ...subLists].map(matchKey)
  return keys.map((key) => index.find((faction) => knownAs(faction).includes(key))).find(Boolean)
}

export function isNamedBy({ en, fr }: IndexLine, name: string, factionId: string): boolean {
  const keys = keysInEveryLanguage(name, factionId)
  return [en, fr].some((each) => keys.includes(matchKey(each)))
}

/** A player or a builder may add to a name, as in "Kevin (Giant)" or "Galrauch, the Great Drake". */
function namesOf({ name, catalogueName = name }: Sighted): string[] {
  return unique([
    catalogueName,
    ...catalogueName.split(/[,()[\]]/).map((part) => part.trim()),
  ]).filter(Boolean)
}
