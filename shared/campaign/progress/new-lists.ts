/** When the rules on a new list run for each of its veterans. */
import { present } from '../../core/result'
import { playedRosterIds } from '../model/state-of-play'
import type { Campaign, Roster, Unit } from '../model/schema'
import type { Listed } from './unit-record'

/** A veteran in a new list, dated by the version that it came in. */
export interface CarriedOver {
  id: string
  round: number
  after?: string | null
  armyId: string
  listed: Listed
  /** In models, since the last list that had it. */
  grownBy: number
}

/** A version that was replaced before it was ever played was only a draft of the next. */
export function unitsCarriedOver(campaign: Campaign): CarriedOver[] {
  const played = playedRosterIds(campaign)
  return Object.entries(campaign.armies).flatMap(([armyId, { rosters }]) => {
    const known = new Map<string, Unit>()
    let drafts: Roster[] = []
    return rosters.flatMap((roster) => {
      drafts.push(roster)
      if (!played.has(roster.id) && roster !== rosters.at(-1)) return []
      const carried = roster.units.flatMap((unit) => {
        const [{ id, round, after }, former] = [settledIn(drafts, unit), known.get(unit.id)]
        known.set(unit.id, unit)
        if (!former || round === undefined) return []
        return {
          id,
          round,
          after,
          armyId,
          listed: { unit, roster },
          grownBy: unit.models - former.models,
        }
      })
      drafts = []
      return carried
    })
  })
}

/** The draft from which a unit has had its final size, so that mending another unit moves nothing. */
function settledIn(drafts: Roster[], { id, models }: Unit): Roster {
  const differs = ({ units }: Roster): boolean =>
    !units.some((it) => it.id === id && it.models === models)
  return present(drafts[drafts.findLastIndex(differs) + 1])
}
