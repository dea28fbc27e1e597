/** A roster as a tree of commands. In the code a command of troops is an echelon. */
import { z } from 'zod'
import { unique } from '../core/lists'
import { storedName } from '../core/names'
import type { ListedUnit } from './roster'

/** From the highest down. The army itself is the roster. */
export const LEVELS = ['division', 'brigade'] as const
export type Level = (typeof LEVELS)[number]

export const echelonSchema = z.object({
  id: z.string(),
  name: storedName,
  level: z.enum(LEVELS),
  /** Absent for one that answers to the army. */
  parentId: z.string().optional(),
})
export type Echelon = z.infer<typeof echelonSchema>

export interface Member {
  id: string
  general?: boolean
  character?: boolean
  echelonId?: string
}

export interface Order<Unit extends Member = Member> {
  units: Unit[]
  echelons?: Echelon[]
}

export interface Branch<Unit extends Member = Member> {
  /** Absent for the army. */
  echelon?: Echelon
  depth: number
  /** Its own characters. The first is its general. */
  leaders: Unit[]
  troops: Unit[]
  branches: Branch<Unit>[]
}

export function treeOf<Unit extends Member>({ units, echelons = [] }: Order<Unit>): Branch<Unit> {
  const known = new Map(echelons.map((echelon) => [echelon.id, echelon]))
  // What a file edited by hand has left with no fitting superior answers to the army.
  const superiorOf = ({ parentId = '', level }: Echelon): Echelon | undefined => {
    const parent = known.get(parentId)
    return canHold(parent, level) ? parent : undefined
  }
  const homeOf = ({ general, echelonId = '' }: Unit): Echelon | undefined =>
    general ? undefined : known.get(echelonId)

  function grow(echelon: Echelon | undefined, depth: number): Branch<Unit> {
    const members = units.filter((unit) => homeOf(unit) === echelon)
    return {
      echelon,
      depth,
      leaders: unique([
        ...members.filter((unit) => unit.general),
        ...members.filter((unit) => unit.character),
      ]),
      troops: members.filter((unit) => !unit.character && !unit.general),
      branches: echelons
        .filter((each) => superiorOf(each) === echelon)
        .map((each) => grow(each, depth + 1)),
    }
  }
  return grow(undefined, 0)
}

export function canHold(parent: Echelon | undefined, level: Level): boolean {
  return !parent || LEVELS.indexOf(parent.level) < LEVELS.indexOf(level)
}

/** A branch and all below it, in reading order. */
export function branchesOf<Unit extends Member>(branch: Branch<Unit>): Branch<Unit>[] {
  return [branch, ...branch.branches.flatMap((each) => branchesOf(each))]
}

export function troopsUnder<Unit extends Member>(branch: Branch<Unit>): Unit[] {
  return branchesOf(branch).flatMap(({ troops }) => troops)
}

/** Every leader of the army: the unit's own chain of command first, from the nearest up. */
export function leadersFor<Unit extends Member>(order: Order<Unit>, unit: Unit): Unit[] {
  const branches = branchesOf(treeOf(order))
  const chain = branches.filter((branch) => troopsUnder(branch).includes(unit)).reverse()
  return unique([...chain, ...branches].flatMap(({ leaders }) => leaders))
}

/** A list with no costs, but commands or PF, in which "3 Ligne" is a regiment and not three models. */
export function isOrderOfBattle({
  units,
  echelons = [],
}: {
  units: ListedUnit[]
  echelons?: unknown[]
}): boolean {
  const isMartial = echelons.length > 0 || units.some((unit) => unit.strengthPoints ?? unit.quality)
  return isMartial && units.every(({ points }) => points === null)
}
