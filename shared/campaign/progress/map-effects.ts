/** What rules do to forces, regions and depots, and what they count of a player's place on the map. */
import { measureOf } from '../../battle/rule-sets'
import { leastBy, sum } from '../../core/lists'
import { clamp } from '../../core/numbers'
import { present } from '../../core/result'
import type { Wording } from '../../core/wording'
import { mapAfter } from '../map/map-history'
import type { RuleEffect } from '../model/club-rules'
import { markOf } from '../model/dice-tables'
import { everyListing } from '../model/lookup'
import { usualConditions } from '../model/settings'
import type { Territory } from '../model/territory'
import { withUnit, type Cause } from './accounts'
import { hasMarkNamed, isOfKind } from './marks'
import type { RoundInPlay, Runner, Scene } from './runner'
import { strengthOf, type HeldMark } from './unit-record'

interface Source {
  scene: Scene
  cause: Cause
  /** The id of the mark, if one is given. */
  id: string
}

export function affectOnTheMap(
  runner: Runner,
  effect: RuleEffect,
  size: number,
  source: Source,
): void {
  const { giveMark: name, removeMarks, onRegion } = effect
  const { scene, cause, id } = source
  const ofTheRegion = { ...scene, holders: { ...scene.holders, force: undefined } }
  if (name) return giveMarkOnce(runner, { id, name }, onRegion ? ofTheRegion : scene, cause)
  if (!removeMarks) return changeUnits(runner, effect, size, source)
  for (const holder of [scene, ofTheRegion]) {
    const marks = marksIn(runner, holder).filter((mark) => isOfKind(mark, removeMarks))
    for (const mark of marks) runner.removeMark(mark, holder, cause)
  }
}

export function marksIn({ register }: Runner, { holders: { force, region } }: Scene): HeldMark[] {
  return register.stateOf({ armyId: '', forceId: force, regionId: region }).marks
}

export function regionHasMark(
  { register }: Runner,
  regionId: string,
  name: Wording | null,
): boolean {
  return hasMarkNamed(register.stateOf({ armyId: '', regionId }).marks, name)
}

/** A player's regions, without those that the barren mark makes count for nothing. */
export function fruitfulRealmOf(
  runner: Runner,
  { realms, settings }: RoundInPlay,
  playerId: string | undefined,
): Territory[] {
  const realm = realms.get(playerId) ?? []
  return realm.filter(({ id }) => !regionHasMark(runner, id, settings.barrenMark))
}

/** A force that is off the map does not count. */
export function countForces(
  { campaign }: Runner,
  now: RoundInPlay,
  playerId: string | undefined,
): number {
  const forces = [...mapAfter(campaign, now.number).forces.values()]
  return forces.filter(({ ownerId, regionId }) => regionId && ownerId === playerId).length
}

/**
 * A force takes no more than its depot has, and the depot gives no more than the force can hold.
 * Gives the campaign points that both entries are worth.
 */
export function drawFromDepot(
  { accounts }: Runner,
  { from, to }: RuleEffect,
  wanted: number,
  { scene: { holders, occasion }, cause }: Omit<Source, 'id'>,
): number {
  const depot = { ...holders, region: occasion.place?.depotId() }
  if (!from || !to || !depot.region) return 0
  const had = occasion.valueOf(to)
  const offered = clamp(accounts.valueOf(from, depot), 0, Math.max(wanted, 0))
  const points = accounts.add(to, holders, offered, cause)
  return points + accounts.add(from, depot, had - occasion.valueOf(to), cause)
}

/** A mark on the map is a state, such as being fortified, so a second of one name adds nothing. */
export function giveMarkOnce(
  runner: Runner,
  { id, name }: Pick<HeldMark, 'id' | 'name'>,
  scene: Scene,
  cause: Cause,
): void {
  if (hasMarkNamed(marksIn(runner, scene), name)) return
  runner.giveMark({ id, ...markOf({ name }) }, scene, cause)
}

/** Every unit of a force recovers. A loss falls on whichever has most left, a point at a time. */
function changeUnits(
  runner: Runner,
  effect: RuleEffect,
  size: number,
  { scene, cause }: Source,
): void {
  const { campaign, register } = runner
  const { now, holders, occasion } = scene
  const { army: armyId = '' } = holders
  const round = Math.max(now.number, 1)
  const terms = { round, measure: measureOf(usualConditions(campaign, round)) }
  const units = (occasion.place?.unitIds ?? []).flatMap((unitId) => {
    const listed = everyListing(campaign, armyId).get(unitId)
    if (!listed || (listed.unit.character && effect.lose !== undefined)) return []
    const { strength } = strengthOf(campaign, listed, register.stateOf({ armyId, unitId }), terms)
    return { listed, strength, share: effect.lose === undefined ? size : 0 }
  })
  const losses = Math.min(
    effect.lose === undefined ? 0 : size,
    sum(units.map(({ strength }) => strength)),
  )
  for (let left = losses; left > 0; left--) {
    present(leastBy(units, ({ strength, share }) => share - strength)).share += 1
  }
  for (const { listed, share } of units) {
    const ofTheUnit = { ...scene, listed, holders: withUnit(holders, listed.unit.id) }
    register.record({ armyId, unitId: listed.unit.id }, now.number, () => {
      runner.changeStrength(effect, share, ofTheUnit)
      return {
        kind: 'rule',
        rule: cause.kind === 'rule' ? cause.rule : { on: 'force', then: [effect] },
      }
    })
  }
}
