import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { bySide, opposite, SIDES, type SideIndex } from '../../core/pair'
import { forceOf, strengthLeft, survivors } from '../field'
import type { Field, FieldUnit, Force, Role } from '../field'
import type { Situation, Tally } from '../step'
import type { EncounterOptions, Ending } from './options'
import type { TerrainMethod } from './procedures'
import type { EncounterTraits } from './traits'

type SetupPhase =
  | 'budget'
  | 'roles'
  | 'terrain'
  | 'command'
  | 'picks'
  | 'deployment'
  | 'skirmish'
  | 'withdrawal'
  | 'length'
type TurnPhase = 'turn' | 'reserves' | 'clock' | 'over'

export interface EncounterState {
  options: EncounterOptions
  phase: SetupPhase | TurnPhase
  /** The side whose budget the roll has raised. */
  raised?: SideIndex
  terrain?: TerrainMethod
  /** The sixes of the terrain roll that are still to be used. */
  sixes: Record<Role, number>
  /** Units still to be sent to the reserve: whose they are, and who picks the next. */
  owed: { count: number; owner: Role; picker: Role }
  reserves: string[]
  /** Reserves that have rolled in this turn, and not come. */
  late: string[]
  /** Arrived at the end of their owner's last turn, so not to be displaced in this one. */
  justArrived: string[]
  ending: Ending
  turnLimit: number
  active: Role
  clock: number
}

export type Encounter = Situation<EncounterState, EncounterTraits>

export function startEncounter(field: Field, options: EncounterOptions): EncounterState {
  field.rolesKnown = false
  return {
    options,
    phase: options.encounterBudgetRoll && !field.budgetsRolled ? 'budget' : 'roles',
    sixes: { defender: 0, attacker: 0 },
    owed: { count: 0, owner: 'defender', picker: 'defender' },
    reserves: [],
    late: [],
    justArrived: [],
    ending: options.encounterEnding,
    turnLimit: options.encounterTurns,
    active: 'attacker',
    clock: 0,
  }
}

/** Reading: a character goes to the reserve, and comes out of it, with the unit that it has joined. */
export function isHeldBack({ state, field }: Encounter, { id, attachedTo }: FieldUnit): boolean {
  return state.reserves.some((held) => held === id || (held === attachedTo && field.edition > 1))
}

export function marksOn(encounter: Encounter, unit: FieldUnit): Message[] {
  if (isHeldBack(encounter, unit)) return [say('encounter.mark.reserve')]
  if (encounter.state.justArrived.includes(unit.id)) return [say('encounter.mark.arrived')]
  return unit.general ? [say('roster.general')] : []
}

export function deployed(encounter: Encounter, role: Role): FieldUnit<EncounterTraits>[] {
  const { field } = encounter
  return survivors(field, forceOf(field, role)).filter((unit) => !isHeldBack(encounter, unit))
}

/** The deployed units that are placed on their own, which a joined character is not. */
export function placedApart(encounter: Encounter, role: Role): FieldUnit<EncounterTraits>[] {
  return deployed(encounter, role).filter(
    ({ attachedTo }) => !attachedTo || encounter.field.edition === 1,
  )
}

export function inReserve({ state, field }: Encounter, role: Role): FieldUnit<EncounterTraits>[] {
  return forceOf(field, role).units.filter(({ id }) => state.reserves.includes(id))
}

/** How many lost units rout an army. */
export function breakPoint(force: Force): number {
  return force.breakPoint ?? Math.ceil(force.units.length / 2)
}

/** Against a list's own break point, characters do not count. */
export function unitsLost(field: Field, { units, breakPoint }: Force): number {
  const counted = units.filter((unit) => breakPoint === undefined || !unit.character)
  return counted.filter((unit) => strengthLeft(field, unit) === 0).length
}

/** Second-hand, from Warmaster: an army routs on losing its general or half its units. */
function routOf(field: Field, force: Force): Message | undefined {
  const { names, units } = force
  const generals = units.filter(({ general }) => general)
  const fallen = generals.filter((unit) => strengthLeft(field, unit) === 0)
  // Reading: allies fight on for as long as one of their generals lives.
  const leaderless = fallen.length > 0 && (fallen.length === generals.length || field.edition === 1)
  if (leaderless) return say('ending.generalLost', { names })
  const lost = unitsLost(field, force)
  return lost < breakPoint(force)
    ? undefined
    : say('ending.halfLost', { names, lost, units: units.length })
}

/** What the enemy scores for a force's losses. One stand of three is a third of any unit. */
function spoils(field: Field, { units }: Force): { destroyed: number; halved: number } {
  const worth = (test: (left: number, unit: FieldUnit) => boolean): number[] =>
    units.filter((unit) => test(strengthLeft(field, unit), unit)).map((unit) => unit.points ?? 0)
  const broken = worth((left, { strength }) => left > 0 && left * 3 <= strength)
  return {
    destroyed: sum(worth((left) => left === 0)),
    halved: sum(broken.map((points) => Math.floor(points / 2))),
  }
}

export function endingOf({ state, field }: Encounter): Message | undefined {
  const rout = field.forces.map((force) => routOf(field, force)).find(Boolean)
  if (state.phase !== 'over') return rout
  if (state.ending === 'clock') return say('ending.clock', { total: state.clock })
  return say('ending.turns', { count: field.turn })
}

export function tallyEncounter(encounter: Encounter): Tally {
  const { field } = encounter
  const won = bySide((side) => spoils(field, field.forces[opposite(side)]))
  return {
    scores: bySide((side) => won[side].destroyed + won[side].halved),
    reckoning: bySide((side) => say('encounter.reckoning', won[side])),
    routed: SIDES.filter((side) => routOf(field, field.forces[side])),
    ending: endingOf(encounter),
  }
}
