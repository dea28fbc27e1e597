/** The forces that stand today or stood after some round, and what each of them brings to a battle. */
import { sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { nameKey } from '../../core/names'
import { ok, present, refuse, type Result } from '../../core/result'
import { armyAfter, type Veteran } from '../armies/veterans'
import { mapAfter, type ForceState, type MapState } from '../map/map-history'
import { forceName } from '../model/forces'
import { allBattles, playerOf, playersById, type LocatedBattle } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import type { Campaign, Player } from '../model/schema'
import { plannedBudget } from '../model/settings'

export interface StandingForce extends ForceState {
  name: string
  owner: Player
}

const named = memoized((campaign: Campaign) =>
  memoized(({ forces }: MapState) =>
    [...forces.values()].map((force): StandingForce => ({
      ...force,
      name: forceName(campaign, force.id),
      owner: present(playersById(campaign.players).get(force.ownerId)),
    })),
  ),
)

export function standingForces(campaign: Campaign, round?: number): StandingForce[] {
  return named(campaign)(mapAfter(campaign, round))
}

export function findForce(campaign: Campaign, id: string): Result<StandingForce> {
  const force = standingForces(campaign).find((it) => it.id === id)
  return force ? ok(force) : refuse('forces.gone')
}

export function findForceNamed(campaign: Campaign, name: string): Result<StandingForce> {
  const force = standingForces(campaign).find((it) => nameKey(it.name) === nameKey(name))
  return force ? ok(force) : refuse('forces.unknown', { name })
}

export interface ForceSize {
  /** Those of its units that are in its owner's latest list. */
  veterans: Veteran[]
  budget: number
  /** What its units have left, where they have no cost by which to compare it with another force. */
  strength?: number
}

export function sizeOfForce(
  campaign: Campaign,
  { ownerId, unitIds, budget }: ForceState,
): ForceSize {
  const army = unitIds.length > 0 ? armyAfter(campaign, playerOf(campaign, ownerId)).veterans : []
  const veterans = army.filter(({ unit }) => unitIds.includes(unit.id))
  const fit = veterans.filter(({ absence }) => !absence)
  // A force whose units have all left the army is worth nothing, and not the round's budget.
  const isEmptied = unitIds.length > 0 && veterans.length === 0
  const usual = budget ?? (isEmptied ? 0 : plannedBudget(campaign, campaign.rounds.length + 1))
  if (veterans.some(({ cost }) => cost !== null)) {
    return {
      veterans,
      budget: budget ?? Math.round(sum(fit.map(({ cost }) => Math.max(cost ?? 0, 0)))),
    }
  }
  const strength = veterans.length > 0 ? sum(fit.map((it) => it.strength)) : undefined
  return { veterans, budget: usual, strength }
}

/** The battle that each force still has to fight, which holds it in place. */
export const battlesAwaited = memoized((campaign: Campaign): Map<string, LocatedBattle> => {
  const waiting = allBattles(campaign).filter(({ battle }) => !isSettled(battle))
  return new Map(
    waiting.flatMap((located) =>
      located.battle.sides
        .flatMap(({ forces }) => forces?.ids ?? [])
        .map((id) => [id, located] as const),
    ),
  )
})

/** Units and a bare budget do not merge, since the battle would field only the units. */
export function mayMerge(first: ForceState, second: ForceState): boolean {
  const kinds = [first, second]
    .filter(({ budget }) => budget !== 0)
    .map(({ unitIds }) => unitIds.length > 0)
  return (
    first.id !== second.id &&
    first.ownerId === second.ownerId &&
    first.regionId === second.regionId &&
    new Set(kinds).size < 2
  )
}
