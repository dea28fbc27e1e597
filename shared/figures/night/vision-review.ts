/** Where the vision index meets this campaign's armies. */
import { activePlayers, currentRoster } from '../../campaign/model/lookup'
import type { Campaign, Player, Unit } from '../../campaign/model/schema'
import { contextFor } from '../../campaign/model/traits'
import { groupBy, unique } from '../../core/lists'
import { plainText } from '../../core/names'
import type { FactionVision, IndexLine } from '../../rules/night/index-schema'
import { nearException } from '../../rules/night/near-match'
import { factionOf, touches } from '../../rules/night/vision'

export interface Fielded {
  player: Player
  unit: Unit
  /** As the list spells it; null if it gives none. */
  written: string | null
  faction: FactionVision | undefined
}

export function fieldedUnits(campaign: Campaign): Fielded[] {
  return activePlayers(campaign).flatMap((player) => {
    const roster = currentRoster(campaign, player)
    if (!roster) return []
    const context = contextFor(campaign, roster)
    return roster.units.map((unit) => ({
      player,
      unit,
      written: unit.faction ?? roster.faction,
      faction: factionOf(unit, context),
    }))
  })
}

/** One entry for each unknown spelling, and one for each player whose list names no faction. */
export function unknownFactions(
  fielded: Fielded[],
): { written: string | null; players: Player[] }[] {
  const unknown = fielded.filter(({ faction }) => !faction)
  return [...groupBy(unknown, ({ written, player }) => written ?? player).values()].map(
    (group) => ({
      written: group[0]?.written ?? null,
      players: unique(group.map(({ player }) => player)),
    }),
  )
}

export interface NearMatch {
  name: string
  faction: FactionVision
  line: IndexLine
}

export function nearMatchesOf({ unit, faction }: Pick<Fielded, 'unit' | 'faction'>): NearMatch[] {
  return [unit.catalogueName ?? unit.name, unit.mount ?? []].flat().flatMap((name) => {
    const line = faction && nearException(name, faction)
    return line ? [{ name, faction, line }] : []
  })
}

export function nearMatches(fielded: Fielded[]): NearMatch[] {
  return onePerName(fielded.flatMap(nearMatchesOf))
}

/** Many units may raise the same question, which the organizer answers once for their faction. */
function onePerName<Found extends Pick<NearMatch, 'name' | 'faction'>>(found: Found[]): Found[] {
  return [...new Map(found.map((it) => [`${it.faction.id}/${it.name}`, it])).values()]
}

const AGLOW =
  /\b(flam\w*|enflamm\w*|burning|blazing|fiery|fire\w*|glow\w*|lumin\w*|radian\w*|lantern\w*|torch\w*|brazier|ardent\w*|feu\w*|brenn\w*|leucht\w*)\b/
const NOT_AGLOW =
  /\b(fire (and )?flee|fire et flee|volley|move or|covering|tir|quell|flammable|inflammable|firearms?|a feu)\b/

export interface Glimmer {
  name: string
  faction: FactionVision
  /** The rule or the gear that suggests it. */
  sign: string
}

/** Units whose rules or gear burn or glow, and which the organizer has yet to rule on. */
export function glimmers(fielded: Fielded[]): Glimmer[] {
  const isAglow = (text: string): boolean => {
    const words = plainText(text)
    return AGLOW.test(words) && !NOT_AGLOW.test(words)
  }
  const found = fielded.flatMap(({ unit, faction }) => {
    const signs = [
      ...unit.keywords,
      ...unit.options,
      unit.mount ?? '',
      unit.catalogueName ?? unit.name,
    ].filter(isAglow)
    if (!faction || unit.traits?.luminescent !== undefined) return []
    if (signs.length === 0 || faction.luminescent.some((line) => touches(line, unit, faction.id))) {
      return []
    }
    return signs.flatMap((sign) => {
      // Gear lights only the units that carry it, so it is the gear that goes into the index.
      const name = unit.keywords.includes(sign) ? (unit.catalogueName ?? unit.name) : sign
      return faction.dismissed.includes(name) ? [] : { name, faction, sign }
    })
  })
  return onePerName(found)
}
