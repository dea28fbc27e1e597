/** What every rule set sees of a battle: the two forces, the turn, and the losses. */
import { z } from 'zod'
import { say, type Message } from '../core/message'
import { opposite, type Pair, type SideIndex } from '../core/pair'
import { present } from '../core/result'
import type { Echelon } from '../rosters/order-of-battle'
import type { UnitKind } from '../rosters/unit-kind'

export const ROLES = ['defender', 'attacker'] as const
export type Role = (typeof ROLES)[number]

/** What a battle counts losses in. With morale tracks it is PF, though a general is still one man. */
export type Measure = 'models' | 'pf'

export interface FieldUnit<Traits = unknown> {
  id: string
  /** Told apart from its namesakes, and at the desk from the enemy's. */
  name: string
  /** For a list of its own side, if `name` says whose it is. */
  shortName?: string
  models: number
  /** Unharmed, in the battle's measure. */
  fullStrength: number
  /** As it takes the field. */
  strength: number
  points: number | null
  general?: boolean
  character?: boolean
  /** The unit that a character has joined. */
  attachedTo?: string
  echelonId?: string
  /** Its honours and scars, whose effects are already in its traits. */
  honours?: Message[]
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
  echelons?: Echelon[]
}

/** What has been drawn by lot so far, by label. A phone replays a battle from these, and has no seed. */
export type Lots = Record<string, unknown>

export function byLot<Drawn>({ lots }: Field, label: string, draw: () => Drawn): Drawn {
  return (lots[label] ??= draw()) as Drawn
}

export interface Field<Traits = unknown> {
  /** For what is drawn by lot rather than rolled: decks, table edges, terrain. */
  seed: string
  lots: Lots
  /** The day of the campaign, from 0. */
  day: number
  forces: Pair<Force<Traits>>
  attacker: SideIndex
  /** Who plays the first turn. */
  firstPlayer: Role
  /** False while a scenario has yet to roll for `attacker`. */
  rolesKnown: boolean
  /** 0 until the first turn. */
  turn: number
  measure: Measure
  /** By unit. */
  losses: Record<string, number>
  /** Units that have left the table for good, and alive. */
  departed: string[]
  /** Units that have yet to come on to the table. */
  waiting: string[]
  /** Whether the budgets were rolled for before these armies were mustered. */
  budgetsRolled: boolean
  /** The edition of our rulings under which the battle was opened. */
  edition: number
}

/**
 * Raised when a ruling is corrected. A battle keeps the edition that it was opened under, so that
 * its log replays as it was played.
 */
export const RULINGS_EDITION = 2

function sideOf(field: Field, role: Role): SideIndex {
  return role === 'attacker' ? field.attacker : opposite(field.attacker)
}

export function roleOfSide({ attacker }: Pick<Field, 'attacker'>, side: SideIndex): Role {
  return side === attacker ? 'attacker' : 'defender'
}

export function byRole<T>(valueOf: (role: Role) => T): Record<Role, T> {
  return { defender: valueOf('defender'), attacker: valueOf('attacker') }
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

export function forceWith<Traits>(field: Field<Traits>, unitId: string): Force<Traits> {
  return forceOf(field, roleOf(field, unitId))
}

export type Losses = Pick<Field, 'losses'>

export function strengthLeft(field: Losses, unit: FieldUnit): number {
  return unit.strength - (field.losses[unit.id] ?? 0)
}

/** Where losses are in PF, the same share of its models. */
export function modelsLeft(field: Losses, unit: FieldUnit): number {
  return Math.ceil((unit.models * strengthLeft(field, unit)) / unit.fullStrength)
}

export function isInPlay(field: Field, unit: FieldUnit): boolean {
  return strengthLeft(field, unit) > 0 && !field.departed.includes(unit.id)
}

/** In play, and not waiting in reserve or on patrol. */
export function isPresent(field: Field, unit: FieldUnit): boolean {
  return isInPlay(field, unit) && !field.waiting.includes(unit.id)
}

/** A unit, and the characters who have joined it. */
export function membersOf<Traits>(field: Field<Traits>, unitId: string): FieldUnit<Traits>[] {
  return everyUnit(field).filter(({ id, attachedTo }) => id === unitId || attachedTo === unitId)
}

export function survivors<Traits>(field: Field<Traits>, force: Force<Traits>): FieldUnit<Traits>[] {
  return force.units.filter((unit) => strengthLeft(field, unit) > 0)
}

/** Whose Authority or command counts. A list may name no general. */
export function commanderOf<Unit extends { general?: boolean; character?: boolean }>(
  units: Unit[],
): Unit | undefined {
  return units.find((unit) => unit.general) ?? units.find((unit) => unit.character) ?? units[0]
}

export const lossSchema = z.object({ unitId: z.string(), lost: z.int().min(0) })
export type Loss = z.infer<typeof lossSchema>

/** A loss of at least one, for a scenario in which a hit that does no harm changes nothing. */
export const casualtiesSchema = lossSchema.extend({ lost: z.int().min(1) })

/** "3 models" or "3 PF" */
export function amountOf(measure: Measure, count: number): Message {
  return say(`count.${measure}`, { count })
}

export function lossFault(field: Field, { unitId, lost }: Loss): Message | undefined {
  const unit = findUnit(field, unitId)
  if (!unit) return say('step.unknownUnit')
  const left = strengthLeft(field, unit)
  if (left === 0) return say('step.alreadyDestroyed', { unit: unit.name })
  if (lost <= left) return undefined
  return say('step.tooManyLosses', { unit: unit.name, lost, left: amountOf(field.measure, left) })
}

export function inflict(field: Field, { unitId, lost }: Loss): Message {
  const unit = unitOf(field, unitId)
  if (lost === 0) return say('account.hitUnharmed', { unit: unit.name })
  field.losses[unitId] = (field.losses[unitId] ?? 0) + lost
  const left = strengthLeft(field, unit)
  if (left === 0) return say('account.destroyed', { unit: unit.name })
  return say(`account.loses.${field.measure}`, { unit: unit.name, count: lost, left })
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
