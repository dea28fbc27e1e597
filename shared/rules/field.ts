/** What every rule set sees of a battle: the two forces, the turn, and the losses. */
import { z } from 'zod'
import { say, type Message } from '../core/message'
import { opposite, type Pair, type SideIndex } from '../core/pair'
import { present } from '../core/result'
import type { UnitKind } from '../rosters/unit-kind'

export const ROLES = ['defender', 'attacker'] as const
export type Role = (typeof ROLES)[number]

export interface FieldUnit<Traits = unknown> {
  id: string
  /** Told apart from its namesakes in the force. */
  name: string
  models: number
  points: number | null
  general?: boolean
  character?: boolean
  /** The unit that a character has joined. */
  attachedTo?: string
  traits: Traits & { kind: UnitKind }
}

export interface Force<Traits = unknown> {
  names: string[]
  budget: number
  /** Braziers and the like, bought for the night. */
  lights: number
  /** The list's own count of the troops whose loss routs it. */
  breakPoint?: number
  units: FieldUnit<Traits>[]
}

export interface Field<Traits = unknown> {
  /** For what is drawn by lot rather than rolled: decks, table edges, terrain. */
  seed: string
  /** The day of the campaign, from 0. */
  day: number
  forces: Pair<Force<Traits>>
  attacker: SideIndex
  /** False while a scenario has yet to roll for `attacker`. */
  rolesKnown: boolean
  /** 0 until the first turn. */
  turn: number
  /** Models lost, by unit. */
  losses: Record<string, number>
  /** Units that have left the table for good, and alive. */
  departed: string[]
}

function sideOf(field: Field, role: Role): SideIndex {
  return role === 'attacker' ? field.attacker : opposite(field.attacker)
}

export function otherRole(role: Role): Role {
  return role === 'attacker' ? 'defender' : 'attacker'
}

export function forceOf<Traits>(field: Field<Traits>, role: Role): Force<Traits> {
  return field.forces[sideOf(field, role)]
}

export function everyUnit<Traits>(field: Field<Traits>): FieldUnit<Traits>[] {
  return field.forces.flatMap((force) => force.units)
}

export function findUnit<Traits>(field: Field<Traits>, id: string): FieldUnit<Traits> | undefined {
  return everyUnit(field).find((unit) => unit.id === id)
}

/** For an id that a step has already checked. */
export function unitOf<Traits>(field: Field<Traits>, id: string): FieldUnit<Traits> {
  return present(findUnit(field, id))
}

export function roleOf(field: Field, unitId: string): Role {
  return forceOf(field, 'attacker').units.some(({ id }) => id === unitId) ? 'attacker' : 'defender'
}

export function modelsLeft(field: Field, unit: FieldUnit): number {
  return unit.models - (field.losses[unit.id] ?? 0)
}

export function isInPlay(field: Field, unit: FieldUnit): boolean {
  return modelsLeft(field, unit) > 0 && !field.departed.includes(unit.id)
}

export function survivors<Traits>(field: Field<Traits>, force: Force<Traits>): FieldUnit<Traits>[] {
  return force.units.filter((unit) => modelsLeft(field, unit) > 0)
}

/** Whose Authority or command counts. A list may name no general. */
export function commanderOf<Unit extends { general?: boolean; character?: boolean }>(
  units: Unit[],
): Unit | undefined {
  return units.find((unit) => unit.general) ?? units.find((unit) => unit.character) ?? units[0]
}

export const lossSchema = z.object({ unitId: z.string(), lost: z.int().min(0) })
export type Loss = z.infer<typeof lossSchema>

export function lossFault(field: Field, { unitId, lost }: Loss): Message | undefined {
  const unit = findUnit(field, unitId)
  if (!unit) return say('step.unknownUnit')
  const left = modelsLeft(field, unit)
  if (left === 0) return say('step.alreadyDestroyed', { unit: unit.name })
  return lost > left ? say('step.tooManyLosses', { unit: unit.name, lost, count: left }) : undefined
}

export function inflict(field: Field, { unitId, lost }: Loss): Message {
  const unit = unitOf(field, unitId)
  if (lost === 0) return say('account.hitUnharmed', { unit: unit.name })
  field.losses[unitId] = (field.losses[unitId] ?? 0) + lost
  const left = modelsLeft(field, unit)
  if (left === 0) return say('account.destroyed', { unit: unit.name })
  return say('account.loses', { unit: unit.name, count: lost, left })
}

/** Sides take turns to place up to `batch` units; one that has finished leaves the rest to the other. */
export function deploymentOrder(
  first: Role,
  units: Record<Role, number>,
  batch: number,
): { role: Role; count: number }[] {
  const left = { ...units }
  const order: { role: Role; count: number }[] = []
  for (let role = first; left.attacker + left.defender > 0; role = otherRole(role)) {
    const count = left[otherRole(role)] === 0 ? left[role] : Math.min(batch, left[role])
    if (count > 0) order.push({ role, count })
    left[role] -= count
  }
  return order
}
