/** Night raid's rolls and sums, after Renard Web. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { best, both, certain, d6, repeat, type Roll } from '../../dice/roll'
import type { Role } from '../field'
import { count, defineProcedure, flag } from '../procedure'

export const VIGILANCE = { drowsy: 4, alert: 6 }
export const ELIXIR = { firstEvacuated: 10, evacuated: 5, eliminated: 5, failedRoll: 1 }
const INTERFERENCE = 2

export const distanceSchema = z.number().min(0).max(10_000)

const actionShape = {
  distanceCm: distanceSchema,
  obstacle: flag,
  moreThanWalk: flag,
  extraDie: flag,
}

/** What an attacking unit did, as the guard perceives it. */
export const noiseSchema = z.object(actionShape)
export type Noise = z.input<typeof noiseSchema>

export type Needs = 'impossible' | 'automatic' | 2 | 3 | 4 | 5 | 6

export interface Vigilance {
  difficulty: number
  needs: Needs
  success: boolean
}

/** Reading: only full tens of centimetres count. */
export function difficultyOf({ distanceCm, obstacle, moreThanWalk }: Noise): {
  range: number
  interference: number
  difficulty: number
} {
  const range = Math.floor(distanceCm / 10)
  const interference = obstacle && !moreThanWalk ? INTERFERENCE : 0
  return { range, interference, difficulty: range + interference }
}

/** The resolution table, second-hand from AT-43. */
export function needsFor(margin: number): Needs {
  if (margin <= -6) return 'impossible'
  if (margin <= -4) return 6
  if (margin <= -2) return 5
  if (margin <= 1) return 4
  if (margin <= 3) return 3
  return margin <= 5 ? 2 : 'automatic'
}

export function vigilanceRoll(vigilance: number, noise: Noise): Roll<Vigilance> {
  const { difficulty } = difficultyOf(noise)
  const needs = needsFor(vigilance - difficulty)
  if (typeof needs === 'string') {
    return certain({ difficulty, needs, success: needs === 'automatic' })
  }
  const die = best(noise.extraDie ? 2 : 1, 'defender')
  return die.map((face) => ({ difficulty, needs, success: face >= needs }))
}

/** What the guard has made of the night so far. Two successes are the alarm. */
export interface Watch {
  successes: number
  failed: number
}

/** Reading: vigilance stays at 6 after a failure. */
export function vigilanceOf({ successes }: Watch): number {
  return successes > 0 ? VIGILANCE.alert : VIGILANCE.drowsy
}

export function afterRoll(watch: Watch, roll: Vigilance, impossibleFails: boolean): Watch {
  const failed = !roll.success && (roll.needs !== 'impossible' || impossibleFails)
  return {
    successes: watch.successes + Number(roll.success),
    failed: watch.failed + Number(failed),
  }
}

export function approachRoll(
  actions: Noise[],
  impossibleFails = false,
): Roll<{ alarmAt: number | null; failed: number }> {
  const night = repeat({ done: 0, successes: 0, failed: 0 }, (watch) => {
    const noise = actions[watch.done]
    if (!noise || watch.successes === 2) return undefined
    return vigilanceRoll(vigilanceOf(watch), noise).map((roll) => ({
      done: watch.done + 1,
      ...afterRoll(watch, roll, impossibleFails),
    }))
  })
  return night.map(({ done, successes, failed }) => ({
    alarmAt: successes === 2 ? done : null,
    failed,
  }))
}

/** A die and the commander's Authority each, again on a tie. */
export function authorityRoll(authority: Record<Role, number>): Roll<{ winner: Role }> {
  return both(d6('defender'), d6('attacker'))
    .map(([defender, attacker]) => defender + authority.defender - attacker - authority.attacker)
    .rerollWhile((lead) => lead === 0)
    .map((lead) => ({ winner: lead > 0 ? 'defender' : 'attacker' }))
}

export interface ScoreCounts {
  evacuated: number
  eliminated: number
  failedVigilance: number
  defenderSpent: number
}

export function raidScore(counts: ScoreCounts): Record<Role, number> & { winner: Role | 'draw' } {
  const { evacuated, eliminated, failedVigilance, defenderSpent } = counts
  const escapes = evacuated > 0 ? ELIXIR.firstEvacuated + ELIXIR.evacuated * (evacuated - 1) : 0
  const defender = escapes - defenderSpent
  const attacker = ELIXIR.eliminated * eliminated + ELIXIR.failedRoll * failedVigilance
  if (defender === attacker) return { defender, attacker, winner: 'draw' }
  return { defender, attacker, winner: defender > attacker ? 'defender' : 'attacker' }
}

export const RAID_PROCEDURES = {
  'raid.vigilance': defineProcedure(
    { vigilance: z.int().min(0).max(1000).default(VIGILANCE.drowsy), ...actionShape },
    ({ vigilance, ...noise }) => vigilanceRoll(vigilance, noise),
  ),
  'raid.approach': defineProcedure(
    {
      actions: z.array(z.strictObject(actionShape)).max(LIMITS.approachActions).default([]),
      impossibleFails: flag,
    },
    ({ actions, impossibleFails }) => approachRoll(actions, impossibleFails),
  ),
  'raid.authority': defineProcedure({ defender: count, attacker: count }, authorityRoll),
  'raid.score': defineProcedure(
    { evacuated: count, eliminated: count, failedVigilance: count, defenderSpent: count },
    (counts) => certain(raidScore(counts)),
  ),
}
