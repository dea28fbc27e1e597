/** What the referee declares for any test: its modifiers, its one leader, and the PA spent. */
import { z } from 'zod'
import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { setOf } from '../../core/validate'
import { findUnit, isPresent, strengthLeft, unitOf } from '../field'
import type { Standing, TestOutcome } from './procedures'
import {
  bearingOf,
  generalsFor,
  pointsLeft,
  wasDisordered,
  type Morale,
  type MoraleUnit,
} from './state'

export const effortSchema = z.object({
  unitId: z.string(),
  /** The modifiers' ids. If left out, the desk applies those that it knows of. */
  modifiers: setOf(z.string()).optional(),
  leaderId: z.string().optional(),
  spend: z.object({ generalId: z.string(), points: z.int().min(1) }).optional(),
})
export type Effort = z.infer<typeof effortSchema>

/** Reading: the malus for disorder is for a marker held before this loss. */
export function knownModifiers(morale: Morale, unit: MoraleUnit): string[] {
  const applies = (id: string): boolean => id === 'disordered' && wasDisordered(morale, unit)
  return morale.state.options.moraleTables.modifiers.map(({ id }) => id).filter(applies)
}

export function leaderBonus({ state }: Morale, leader: MoraleUnit): number {
  const { bonuses } = state.options.moraleTables
  return leader.general ? bonuses.commander : bonuses.leader
}

export function standingFor(morale: Morale, effort: Effort): Standing {
  const { state, field } = morale
  const unit = unitOf(field, effort.unitId)
  const ticked = effort.modifiers ?? knownModifiers(morale, unit)
  return {
    quality: unit.traits.quality,
    strength: strengthLeft(field, unit),
    modifiers: state.options.moraleTables.modifiers
      .filter(({ id }) => ticked.includes(id))
      .map(({ value }) => value),
    leaders: effort.leaderId ? [leaderBonus(morale, unitOf(field, effort.leaderId))] : [],
    activationPoints: effort.spend?.points ?? 0,
  }
}

/** Only troops on the table have a track to test on. */
export function troopFault({ field }: Morale, unitId: string): Message | undefined {
  const unit = findUnit(field, unitId)
  if (!unit) return say('step.unknownUnit')
  if (unit.character) return say('morale.fault.noTrack', { unit: unit.name })
  return isPresent(field, unit) ? undefined : say('step.offTable', { unit: unit.name })
}

export function generalFault(
  morale: Morale,
  unitId: string,
  { generalId, points }: { generalId: string; points: number },
): Message | undefined {
  const unit = unitOf(morale.field, unitId)
  const general = generalsFor(morale, unit).find(({ id }) => id === generalId)
  if (!general) return say('morale.fault.noSuchGeneral', { unit: unit.name })
  const left = pointsLeft(morale, general)
  if (points <= left) return undefined
  return say('morale.fault.lacksPoints', { general: general.name, points, left })
}

export function effortFault(morale: Morale, effort: Effort): Message | undefined {
  const { unitId, modifiers = [], leaderId, spend } = effort
  const { moraleTables, moralePointsPerTest: limit } = morale.state.options
  const fault = troopFault(morale, unitId)
  if (fault) return fault
  const ids = moraleTables.modifiers.map(({ id }) => id)
  const found = modifiers.find((id) => !ids.includes(id))
  if (found) return say('input.notOneOf', { found, choices: ids.join(', ') })
  const payments = [leaderId === undefined ? [] : { generalId: leaderId, points: 0 }, spend ?? []]
  const unpaid = payments.flat().flatMap((each) => generalFault(morale, unitId, each) ?? [])[0]
  if (unpaid) return unpaid
  return spend && spend.points > limit ? say('morale.fault.tooManyPoints', { limit }) : undefined
}

export function spendPoints(morale: Morale, generalId: string, points: number): Message {
  const general = unitOf(morale.field, generalId)
  bearingOf(morale, general).pointsSpent += points
  const left = pointsLeft(morale, general)
  return say('morale.account.spends', { general: general.name, points, left })
}

/** Pays for a test and tells its sum. Nothing is crossed off for it. */
export function settleEffort(
  morale: Morale,
  effort: Effort,
  { box, zone }: TestOutcome,
): Message[] {
  const { strength, modifiers, leaders } = standingFor(morale, effort)
  const [situation, leader] = [sum(modifiers), sum(leaders)]
  const terms = { modifiers: situation, leader, points: box - strength - situation - leader }
  const parts = Object.entries(terms)
    .filter(([, value]) => value !== 0)
    .map(([term, value]) =>
      say(`morale.account.${value > 0 ? 'plus' : 'minus'}`, {
        value: Math.abs(value),
        term: say(`morale.term.${term}`),
      }),
    )
  const total = parts.reduce(
    (first, second) => say('morale.account.and', { first, second }),
    say('count.pf', { count: strength }),
  )
  const { spend } = effort
  return [
    say('morale.account.box', { total, box, zone: say(`morale.zone.${zone}`) }),
    ...(spend ? [spendPoints(morale, spend.generalId, spend.points)] : []),
  ]
}
