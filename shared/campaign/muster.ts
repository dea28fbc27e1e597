/** Turns a paired battle into the forces and options that its rules need. */
import type { Desk } from '../battle/desk'
import { ruleOptionsSchema, traitsOf, type Traits } from '../battle/rule-sets'
import { sum } from '../core/lists'
import { bySide, type Pair } from '../core/pair'
import { withDistinctNames } from '../rosters/roster'
import type { FieldUnit, Force } from '../rules/field'
import { carriesTorches } from '../rules/night/traits'
import { namesOn, rosterAt } from './lookup'
import type { Battle, Campaign, Roster, Side, Unit } from './schema'
import { settingsAt } from './settings'
import { contextFor } from './traits'

const DAY_MS = 24 * 60 * 60 * 1000

function rostersOn(campaign: Campaign, side: Side): Roster[] {
  return side.seats.flatMap((seat) => rosterAt(campaign, seat) ?? [])
}

export function unitsOn(campaign: Campaign, side: Side): Unit[] {
  return withDistinctNames(rostersOn(campaign, side).flatMap((roster) => roster.units))
}

/**
 * The battle as the desk would open it, or as it did. `standIns` names the
 * units of a side that has no list.
 */
export function musterFor(
  campaign: Campaign,
  battle: Battle,
  round: number,
  standIns: Pair<string[]> = [[], []],
): Desk {
  if (battle.desk) return battle.desk
  const forces = bySide((side) => {
    const spares = standIns[side].map((name, at) => standIn(name, `${side}.${at}`))
    return forceFor(campaign, battle.sides[side], round, spares)
  })
  return {
    seed: `${campaign.seed}/${battle.id}`,
    day: dayOf(campaign, round),
    attacker: battle.attacker,
    conditions: [...(battle.conditions ?? [])],
    forces,
    options: ruleOptionsSchema.parse(settingsAt(campaign, round)),
    log: [],
  }
}

/** Days since round 1. */
function dayOf({ rounds }: Campaign, round: number): number {
  const [first, own] = [rounds[0], rounds[round - 1]]
  return first && own ? Math.round((Date.parse(own.date) - Date.parse(first.date)) / DAY_MS) : 0
}

function forceFor(campaign: Campaign, side: Side, round: number, spares: Unit[]): Force<Traits> {
  const rosters = rostersOn(campaign, side).filter(({ units }) => units.length > 0)
  const lists = rosters.length > 0 ? rosters : [{ units: spares, faction: null }]
  const units = lists.flatMap((list) => {
    const context = contextFor(campaign, list, round)
    return list.units.map((unit): FieldUnit<Traits> => {
      const { id, name, models, points, general, character, attachedTo } = unit
      const traits = { ...traitsOf(unit, context), torches: carriesTorches(unit, list.units) }
      return { id, name, models, points, general, character, attachedTo, traits }
    })
  })
  return {
    names: namesOn(campaign, side),
    budget: side.budget,
    lights: sum(rosters.map(({ lights = 0 }) => lights)),
    breakPoint: rosters.length === 1 ? rosters[0]?.breakPoint : undefined,
    units: withDistinctNames(units),
  }
}

function standIn(name: string, place: string): Unit {
  return { id: `stand-in/${place}`, name, models: 1, points: null, options: [], keywords: [] }
}
