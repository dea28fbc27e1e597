/** Encounter's rolls. A hit is a die of 4 or more. */
import { z } from 'zod'
import { clamp } from '../../core/numbers'
import type { Pair, SideIndex } from '../../core/pair'
import { both, d6, hits, repeat, type Roll } from '../../dice/roll'
import type { Role } from '../field'
import { count, defineProcedure } from '../procedure'

export const TERRAIN_METHODS = ['mutual', 'defender', 'random'] as const
export type TerrainMethod = (typeof TERRAIN_METHODS)[number]

export const CLOCK_END = 24
export const BASE_ROLE_DICE = 3
const HIT = 4
const MOST_SKIRMISH_GAIN = 4

/** Reading: "3 higher" is at least 3, and the extra is rounded down. */
export function budgetRoll(points: Pair<number>): Roll<{ budgets: Pair<number> }> {
  const raised = (budget: number, lead: number): number =>
    lead >= 3 ? budget + Math.floor(budget / 10) : budget
  return both(d6('first'), d6('second')).map(([first, second]) => ({
    budgets: [raised(points[0], first - second), raised(points[1], second - first)],
  }))
}

/** Reading: a tie is rolled again. */
export function rolesRoll([first, second]: Pair<number>): Roll<{ attacker: SideIndex }> {
  return both(
    hits(first + BASE_ROLE_DICE, HIT, 'first'),
    hits(second + BASE_ROLE_DICE, HIT, 'second'),
  )
    .map(([firstHits, secondHits]) => firstHits - secondHits)
    .rerollWhile((lead) => lead === 0)
    .map((lead) => ({ attacker: lead > 0 ? 0 : 1 }))
}

export function terrainRoll(
  method: TerrainMethod,
  command: Record<Role, number>,
): Roll<{ defenderMoves: number; attackerMoves: number }> {
  return both(
    hits(method === 'mutual' ? command.defender : 0, 6, 'defender'),
    hits(method === 'random' ? 0 : command.attacker, 6, 'attacker'),
  ).map(([defenderMoves, attackerMoves]) => ({ defenderMoves, attackerMoves }))
}

/** By how many hits the defender leads. */
function contest(dice: Record<Role, number>): Roll<number> {
  return both(hits(dice.defender, HIT, 'defender'), hits(dice.attacker, HIT, 'attacker')).map(
    ([defender, attacker]) => defender - attacker,
  )
}

export function commandRoll(
  command: Record<Role, number>,
): Roll<{ loser: Role | null; reserves: number }> {
  return contest(command).map((lead) => {
    if (lead === 0) return { loser: null, reserves: 0 }
    return { loser: lead > 0 ? 'attacker' : 'defender', reserves: Math.abs(lead) }
  })
}

export interface Skirmishers {
  infantry: number
  other: number
}

/** Reading: half a die is rounded down. */
export function skirmishDice({ infantry, other }: Skirmishers): number {
  return other + Math.floor(infantry / 2)
}

export function skirmishRoll({
  defender,
  attacker,
}: Record<Role, Skirmishers>): Roll<{ redeploy: number; reserves: number }> {
  const gain = (lead: number): number => clamp(lead, 0, MOST_SKIRMISH_GAIN)
  return contest({ defender: skirmishDice(defender), attacker: skirmishDice(attacker) }).map(
    (lead) => ({
      redeploy: gain(lead),
      reserves: Math.min(gain(-lead), defender.infantry + defender.other),
    }),
  )
}

export type Arrival = 'late' | 'opponent-places' | 'owner-places'

export function reserveRoll(unitId?: string): Roll<{ arrival: Arrival }> {
  return d6(unitId).map((face) => {
    if (face <= 2) return { arrival: 'late' }
    return { arrival: face <= 4 ? 'opponent-places' : 'owner-places' }
  })
}

export function clockTick(total: number): Roll<number> {
  return d6('defender').map((face) => total + face)
}

/** How many more turns the clock gives, this one included. */
export function clockRoll(total: number): Roll<{ turns: number }> {
  const clock = repeat({ total, turns: 0 }, (now) =>
    now.total >= CLOCK_END
      ? undefined
      : clockTick(now.total).map((next) => ({ total: next, turns: now.turns + 1 })),
  )
  return clock.map(({ turns }) => ({ turns }))
}

const skirmishers = z.strictObject({ infantry: count, other: count }).prefault({})

export const ENCOUNTER_PROCEDURES = {
  'encounter.budget': defineProcedure({ points: count }, ({ points }) =>
    budgetRoll([points, points]),
  ),
  'encounter.roles': defineProcedure(
    { aggression: z.tuple([count.unwrap(), count.unwrap()]).default([0, 0]) },
    ({ aggression }) => rolesRoll(aggression),
  ),
  'encounter.terrain': defineProcedure(
    { method: z.enum(TERRAIN_METHODS), defender: count, attacker: count },
    ({ method, ...command }) => terrainRoll(method, command),
  ),
  'encounter.command': defineProcedure({ defender: count, attacker: count }, commandRoll),
  'encounter.skirmish': defineProcedure(
    { defender: skirmishers, attacker: skirmishers },
    skirmishRoll,
  ),
  'encounter.reserve': defineProcedure({}, () => reserveRoll()),
  'encounter.clock': defineProcedure(
    {
      total: z
        .int()
        .min(0)
        .max(CLOCK_END - 1)
        .default(0),
    },
    ({ total }) => clockRoll(total),
  ),
}
