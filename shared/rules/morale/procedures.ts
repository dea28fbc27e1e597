/** The action and morale test, after Neveu. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { faultAt } from '../../core/validate'
import { d6, type Roll } from '../../dice/roll'
import { defineProcedure } from '../procedure'
import { DEFAULT_TABLES, moraleTablesSchema, qualityOf, zoneOf } from './tables'
import type { MoraleTables, Reaction, Zone } from './tables'

export const ACTIONS = ['square', 'counter-charge', 'evade', 'skirmish'] as const
export type Action = (typeof ACTIONS)[number]
export type Test = 'morale' | Action

export type TestResult = Reaction | 'pass' | 'fail'

/** All that moves a unit along its track for one test. */
export interface Standing {
  quality: string
  /** Its last open box. */
  strength: number
  modifiers: number[]
  /** Of those in contact or near, only the best counts. */
  leaders: number[]
  activationPoints: number
}

export interface TestOutcome {
  box: number
  zone: Zone
  result: TestResult
}

export function boxReached(standing: Standing, { bonuses }: MoraleTables): number {
  const { strength, modifiers, leaders, activationPoints } = standing
  const leader = leaders.length > 0 ? Math.max(...leaders) : 0
  return strength + sum(modifiers) + leader + bonuses.activationPoint * activationPoints
}

export function zoneRoll(
  test: Test,
  zone: Zone,
  tables: MoraleTables,
  by?: string,
): Roll<TestResult> {
  return d6(by).map((face) => {
    if (test === 'morale') return present(tables.morale[zone][face - 1])
    return face >= tables.action[zone] ? 'pass' : 'fail'
  })
}

export function testRoll(
  test: Test,
  standing: Standing,
  tables: MoraleTables,
  by?: string,
): Roll<TestOutcome> {
  const box = boxReached(standing, tables)
  const zone = zoneOf(box, qualityOf(tables, standing.quality))
  return zoneRoll(test, zone, tables, by).map((result) => ({ box, zone, result }))
}

function unknownQuality(found: string, { qualities }: MoraleTables): Message | undefined {
  const ids = qualities.map(({ id }) => id)
  if (ids.includes(found)) return undefined
  return faultAt(['quality'], say('input.notOneOf', { found, choices: ids.join(', ') }))
}

const figures = z.array(z.int().min(-1000).max(1000)).max(100).default([])

export const MORALE_PROCEDURES = {
  'morale.test': defineProcedure(
    {
      test: z.enum(['morale', ...ACTIONS]).default('morale'),
      quality: z.string().max(LIMITS.nameLength).default('line'),
      strength: z.int().min(1).max(1000),
      modifiers: figures,
      leaders: figures,
      activationPoints: z.int().min(0).max(LIMITS.activationPoints).default(0),
      tables: moraleTablesSchema.default(DEFAULT_TABLES),
    },
    ({ test, tables, ...standing }) => testRoll(test, standing, tables),
    ({ quality, tables }) => unknownQuality(quality, tables),
  ),
}
