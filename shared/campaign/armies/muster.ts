/** Turns a paired battle into the forces and options that its rules need. */
import { withDefaults, type Desk } from '../../battle/desk'
import {
  measureOf,
  ruleOptionsSchema,
  traitsInRoster,
  traitsOf,
  type Traits,
} from '../../battle/rule-sets'
import { sum } from '../../core/lists'
import { bySide, type Pair, type SideIndex } from '../../core/pair'
import { withDistinctNames } from '../../rosters/roster'
import { customScenarioSchema } from '../../rules/custom-scenario'
import { RULINGS_EDITION, type FieldUnit, type Force } from '../../rules/field'
import { daysBetween } from '../model/calendar'
import { namesOn, rosterAt } from '../model/lookup'
import type { Battle, Campaign, Roster, Unit } from '../model/schema'
import { settingsAt } from '../model/settings'
import { contextFor } from '../model/traits'
import { describeMark, markedTraits } from '../progress/marks'
import { measureFor, type Terms } from '../progress/unit-record'
import { scenarioOf } from '../scenarios/scenarios'
import { veteransAt, type Veteran } from './veterans'

const STAND_IN = 'stand-in/'

/** Those of a side's units that can take the field. */
export function veteransOn(
  campaign: Campaign,
  battle: Battle,
  side: SideIndex,
  round: number,
): Veteran[] {
  return battle.sides[side].seats
    .flatMap((seat) => veteransAt(campaign, battle, seat, round))
    .filter(({ absence }) => !absence)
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
  if (battle.desk) return withDefaults(battle.desk)
  const { script } = scenarioOf(campaign, battle.scenario)
  const forces = bySide((side) => forceFor(campaign, battle, round, side, standIns[side]))
  return {
    seed: `${campaign.seed}/${battle.firstId ?? battle.id}`,
    day: dayOf(campaign, round),
    attacker: battle.attacker,
    conditions: [...(battle.conditions ?? [])],
    forces,
    options: ruleOptionsSchema.parse(settingsAt(campaign, round)),
    ...(script && { script: customScenarioSchema.parse(script) }),
    edition: RULINGS_EDITION,
    ...(battle.budgetsRolled && { budgetsRolled: true }),
    log: [],
  }
}

/** Days since round 1. */
function dayOf({ rounds }: Campaign, round: number): number {
  const [first, own] = [rounds[0], rounds[round - 1]]
  return first && own ? daysBetween(first.date, own.date) : 0
}

function forceFor(
  campaign: Campaign,
  battle: Battle,
  round: number,
  index: SideIndex,
  standIns: string[],
): Force<Traits> {
  const side = battle.sides[index]
  const terms = { round, measure: measureOf(battle.conditions) }
  const armies = side.seats.flatMap((seat) => {
    const roster = rosterAt(campaign, seat)
    return roster?.units.length
      ? { roster, veterans: veteransAt(campaign, battle, seat, round) }
      : []
  })
  const rosters = armies.map(({ roster }) => roster)
  const spares = {
    units: standIns.map((name, at) => standIn(name, `${index}.${at}`)),
    faction: null,
  }
  const units = withDistinctNames(
    armies.length > 0
      ? armies.flatMap(({ roster, veterans }) => fieldUnits(campaign, roster, terms, veterans))
      : fieldUnits(campaign, spares, terms),
  )
  const troops = units.filter(({ character }) => !character).length
  // An order of battle has many generals, so only troops count towards its break point.
  const byTroops = terms.measure === 'pf' && troops > 0 ? Math.ceil(troops / 2) : undefined
  return {
    names: namesOn(campaign, side),
    budget: side.budget,
    lights: sum(rosters.map(({ lights = 0 }) => lights)),
    breakPoint: (rosters.length === 1 ? rosters[0]?.breakPoint : undefined) ?? byTroops,
    units,
    echelons: rosters.flatMap(({ echelons = [] }) => echelons),
  }
}

/** A list's units with their traits; given their `veterans`, as their past has left them. */
export function fieldUnits(
  campaign: Campaign,
  list: Pick<Roster, 'units' | 'faction'>,
  { round, measure }: Terms,
  veterans: Veteran[] = [],
): FieldUnit<Traits>[] {
  const context = contextFor(campaign, list, round)
  const absent = new Set(veterans.flatMap(({ unit, absence }) => (absence ? unit.id : [])))
  return list.units.flatMap((unit, at) => {
    const { id, name, models, general, character, echelonId } = unit
    if (absent.has(id)) return []
    const veteran = veterans[at]
    const marks = veteran?.record.marks ?? []
    const listed = { ...traitsOf(unit, context), ...traitsInRoster(unit, list.units) }
    const traits = markedTraits(listed, marks, settingsAt(campaign, round))
    const fullStrength = measureFor(unit, measure) === 'pf' ? traits.strengthPoints : models
    return {
      id,
      name,
      models,
      fullStrength,
      strength: Math.min(veteran?.strength ?? fullStrength, fullStrength),
      points: veteran ? veteran.cost : unit.points,
      general,
      character,
      attachedTo: absent.has(unit.attachedTo ?? '') ? undefined : unit.attachedTo,
      echelonId,
      traits,
      ...(marks.length > 0 && { honours: veteran?.marks.map(describeMark) }),
    }
  })
}

function standIn(name: string, place: string): Unit {
  return { id: STAND_IN + place, name, models: 1, points: null, options: [], keywords: [] }
}

export function isStandIn(unitId: string): boolean {
  return unitId.startsWith(STAND_IN)
}
