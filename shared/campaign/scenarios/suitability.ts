/** Whether two armies suit a scenario, and how it has gone so far. */
import { RefereedBattle } from '../../battle/battle'
import { traitOf } from '../../battle/rule-sets'
import { say, type Message } from '../../core/message'
import { opposite, type SideIndex } from '../../core/pair'
import { guessKind } from '../../rosters/unit-kind'
import { ROLES, type Role } from '../../rules/field'
import { allBattles, isFought, namesOn, rosterAt } from '../lookup'
import { veteransOn } from '../muster'
import type { Battle, Campaign } from '../schema'
import { winnerOf } from '../standings/verdict'
import { contextFor } from '../traits'
import type { Scenario } from './scenarios'

/** What the armies lack. A side with no list is given the benefit of the doubt. */
export function shortcomings(
  campaign: Campaign,
  scenario: Scenario,
  battle: Battle,
  round: number,
): Message[] {
  if (!scenario.assignedRoles) return []
  return ROLES.flatMap((role) => {
    const index = sideIn(battle, role)
    const side = battle.sides[index]
    if (side.seats.some((seat) => !rosterAt(campaign, seat))) return []
    const units = veteransOn(campaign, battle, index, round).map(({ unit }) => unit)
    const troops = units.filter(({ character }) => !character)
    const ofKind = (kind: string): typeof troops =>
      troops.filter((unit) => kind === 'any' || (unit.traits?.kind ?? guessKind(unit)) === kind)
    const names = namesOn(campaign, side)

    if (scenario.script) {
      const { count, kind } = scenario.script[role].needs
      return ofKind(kind).length < count ? say(`library.lacks.${kind}`, { names, count }) : []
    }
    const context = contextFor(campaign, { units, faction: null }, round)
    const hasGuard = ofKind('infantry').some((unit) => traitOf(unit, 'rank', context) === 1)
    return role === 'defender' && !hasGuard ? say('library.noGuard', { names }) : []
  })
}

function sideIn({ attacker }: Battle, role: Role): SideIndex {
  return role === 'attacker' ? attacker : opposite(attacker)
}

/** Where the roles are rolled, only a battle refereed at the desk tells who attacked. */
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
