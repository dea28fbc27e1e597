/** How the losses recorded at the desk reach a battle's aftermath, without erasing what was typed there. */
import { RefereedBattle } from '../../battle/battle'
import { isSameJson } from '../../core/json'
import { everyUnit } from '../../rules/field'
import { isStandIn } from '../armies/muster'
import type { Fate } from '../model/aftermath-facts'
import { seatsOf } from '../model/lookup'
import type { Battle } from '../model/schema'
import { snapshot } from './define'

type Fates = Record<string, Fate>

/** The fates as the desk has them so far; none if it is not open. */
export function fatesAtTheDesk(battle: Battle): Fates {
  const { scenario, desk } = battle
  if (!desk) return {}
  const { field } = new RefereedBattle(scenario, snapshot(desk))
  const benched = seatsOf(battle).flatMap((seat) => seat.benched ?? [])
  const listed = everyUnit(field).filter(({ id }) => !isStandIn(id) && !benched.includes(id))
  return Object.fromEntries(
    listed.map(({ id, strength }) => [id, { started: strength, lost: field.losses[id] ?? 0 }]),
  )
}

/** Carries a change at the desk over to the fates. A loss that the organizer has corrected stands. */
export function followTheDesk(drafted: Battle, former: Battle): void {
  if (!drafted.fates) return
  const [was, is] = [fatesAtTheDesk(former), fatesAtTheDesk(drafted)]
  for (const [id, fate] of Object.entries(drafted.fates)) {
    if (!fate.corrected && fate.lost === (was[id]?.lost ?? 0)) {
      fate.lost = Math.min(is[id]?.lost ?? 0, fate.started)
    }
  }
}

/** Whether a battle's aftermath holds nothing but what the desk put there. */
export function hasOnlyDeskLosses(battle: Battle): boolean {
  return isSameJson(battle.fates, fatesAtTheDesk(battle))
}
