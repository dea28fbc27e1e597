/** Turns a paired battle into the forces and options that its rules need. */
import type { Desk } from '../battle/desk'
import { ruleOptionsSchema, traitsOf, type Traits } from '../battle/rule-sets'
import { bySide, type Pair } from '../core/pair'
import { withDistinctNames } from '../rosters/roster'
import type { FieldUnit } from '../rules/field'
import { namesOn, rosterAt } from './lookup'
import type { Battle, Campaign, Side, Unit } from './schema'
import { settingsAt } from './settings'

export function unitsOn(campaign: Campaign, side: Side): Unit[] {
  return withDistinctNames(side.seats.flatMap((seat) => rosterAt(campaign, seat)?.units ?? []))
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
  const forces = bySide((index) => {
    const side = battle.sides[index]
    const listed = unitsOn(campaign, side)
    const units =
      listed.length > 0
        ? listed
        : standIns[index].map((name, at) => standIn(name, `${index}.${at}`))
    return {
      names: namesOn(campaign, side),
      budget: side.budget,
      units: units.map((unit) => toField(unit, units)),
    }
  })
  return {
    seed: `${campaign.seed}/${battle.id}`,
    attacker: battle.attacker,
    forces,
    options: ruleOptionsSchema.parse(settingsAt(campaign, round)),
    log: [],
  }
}

function standIn(name: string, place: string): Unit {
  return { id: `stand-in/${place}`, name, models: 1, points: null, options: [], keywords: [] }
}

function toField(unit: Unit, list: Unit[]): FieldUnit<Traits> {
  const { id, name, models, points, general, character } = unit
  return { id, name, models, points, general, character, traits: traitsOf(unit, list) }
}
