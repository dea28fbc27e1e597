/** Where the vision index meets this campaign's armies. */
import { activePlayers, currentRoster } from '../../campaign/model/lookup'
import type { Campaign, Player, Unit } from '../../campaign/model/schema'
import { contextFor } from '../../campaign/model/traits'
import { groupBy, unique } from '../../core/lists'
import type { FactionVision, IndexLine } from '../../rules/night/index-schema'
import { nearException } from '../../rules/night/near-match'
import { factionOf } from '../../rules/night/vision'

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
  const matches = fielded.flatMap(nearMatchesOf)
  return [...new Map(matches.map((match) => [`${match.faction.id}/${match.name}`, match])).values()]
}
