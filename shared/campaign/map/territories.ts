/** Looks territories up. On a map they are its regions. */
import { groupBy, unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { plainText } from '../../core/names'
import { ok, present, refuse, type Result } from '../../core/result'
import { textsOf } from '../../core/wording'
import { playersById } from '../model/lookup'
import type { Campaign } from '../model/schema'
import type { Territory } from '../model/territory'

/** The territories of today or, given an earlier round, those that were in play after it. */
export function territoriesInPlay(
  { territories, rounds }: Campaign,
  round = Infinity,
): Territory[] {
  return territories.filter(
    ({ retired, lastRound = -1 }) => !retired || (round < rounds.length && round <= lastRound),
  )
}

export const territoriesById = memoized(
  (territories: Territory[]) => new Map(territories.map((it) => [it.id, it])),
)

export function territoryOf({ territories }: Campaign, id: string): Territory {
  return present(territoriesById(territories).get(id))
}

export function findRegion({ territories }: Campaign, id: string): Result<Territory> {
  const territory = territoriesById(territories).get(id)
  return territory && !territory.retired ? ok(territory) : refuse('territory.gone')
}

const byPlainName = memoized((territories: Territory[]) => {
  const named = territories
    .filter(({ retired }) => !retired)
    .flatMap((territory) =>
      unique(textsOf(territory.name).map(plainText)).map((key) => ({ key, territory })),
    )
  return groupBy(named, ({ key }) => key)
})

/** Finds a region by its name in any language, whatever its case, accents and apostrophes. */
export function findRegionNamed({ territories }: Campaign, name: string): Result<Territory> {
  const [first, second] = byPlainName(territories).get(plainText(name)) ?? []
  if (!first) return refuse('territory.unknown', { name })
  return second ? refuse('territory.namesakes', { name }) : ok(first.territory)
}

/** Teammates are one side on the map, and any other player is a side alone. */
export function sideIdOf({ players }: Campaign, playerId: string): string {
  return playersById(players).get(playerId)?.teamId ?? playerId
}

/** Whether two players are of one side. Where either is missing, as a free region's owner is, they are not. */
export function areAllies(campaign: Campaign, firstId?: string, secondId?: string): boolean {
  if (!firstId || !secondId) return false
  return sideIdOf(campaign, firstId) === sideIdOf(campaign, secondId)
}
