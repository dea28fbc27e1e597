/** Whether two armies suit a scenario, and how it has gone so far. */
import { RefereedBattle } from '../../battle/battle'
import { traitsOf } from '../../battle/rule-sets'
import type { Message } from '../../core/message'
import { opposite, type SideIndex } from '../../core/pair'
import { ROLES, type Role } from '../../rules/field'
import { veteransOn } from '../armies/muster'
import { allBattles, namesOn, rosterAt } from '../model/lookup'
import { isFought } from '../model/state-of-play'
import type { Battle, Campaign } from '../model/schema'
import { contextFor } from '../model/traits'
import { winnerOf } from '../results/verdict'
import type { Scenario } from '../scenarios/scenarios'

/** What the armies lack. A side with no list is given the benefit of the doubt. */
export function shortcomings(
  campaign: Campaign,
  scenario: Scenario,
  battle: Battle,
  round: number,
): Message[] {
  if (!scenario.shortcoming) return []
  return ROLES.flatMap((role) => {
    const index = sideIn(battle, role)
    const side = battle.sides[index]
    if (side.seats.some((seat) => !rosterAt(campaign, seat))) return []
    const units = veteransOn(campaign, battle, index, round).map(({ unit }) => unit)
    const context = contextFor(campaign, { units, faction: null }, round)
    const troops = units.flatMap((unit) => (unit.character ? [] : traitsOf(unit, context)))
    return scenario.shortcoming?.(role, troops, namesOn(campaign, side)) ?? []
  })
}

function sideIn({ attacker }: Battle, role: Role): SideIndex {
  return role === 'attacker' ? attacker : opposite(attacker)
}

/** How often the attacker has won. Where roles are rolled, only battles at the desk count. */
export function attackersRecord(
  campaign: Campaign,
  scenario: Scenario,
): { won: number; fought: number } {
  const wins = allBattles(campaign).flatMap(({ battle, number }) => {
    if (battle.scenario !== scenario.id || !isFought(battle)) return []
    const field =
      !scenario.assignedRoles &&
      battle.desk &&
      new RefereedBattle(battle.scenario, battle.desk).field
    if (!scenario.assignedRoles && !(field && field.rolesKnown)) return []
    return winnerOf(campaign, battle, number) === (field || battle).attacker
  })
  return { won: wins.filter(Boolean).length, fought: wins.length }
}
