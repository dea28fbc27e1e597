/** A scenario that is only data: turns, objectives and a table. Nothing in it runs. */
import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { say, type Message } from '../core/message'
import { wordedName, wordedProse } from '../core/wording'
import { UNIT_KINDS, type UnitKind } from '../rosters/unit-kind'
import { piecesSchema, tableSizeSchema } from '../table/board'
import type { Point } from '../table/geometry'
import { MILLIMETRES_IN, piecesOffTheTable, type TableLayout } from '../table/layout'
import { rounded } from '../table/outline'
import { isZone, reshaped, type Piece } from '../table/pieces'
import { ROLES, type Role } from './field'

export const SCORERS = ['both', ...ROLES] as const
export const NEEDED_KINDS = ['any', ...UNIT_KINDS] as const

const points = z.int().min(-LIMITS.objectivePoints).max(LIMITS.objectivePoints)

const objectiveSchema = z.object({
  text: wordedName,
  for: z.enum(SCORERS),
  points,
  /** How often one side can score it. */
  times: z.int().min(1).max(LIMITS.turns),
})
export type Objective = z.infer<typeof objectiveSchema>

export function mayScore(role: Role, objective: Objective): boolean {
  return objective.for === 'both' || objective.for === role
}

const roleSchema = z.object({
  /** How the role deploys, and any rule of its own. */
  orders: wordedProse,
  /** The role's budget, in percent of the round's budget. */
  budget: z.int().min(10).max(500),
  /** What its army should have, for the scenario to work. */
  needs: z.object({ count: z.int().min(0).max(50), kind: z.enum(NEEDED_KINDS) }),
})

export const customScenarioSchema = tableSizeSchema.extend({
  name: wordedName,
  briefing: wordedProse,
  attacker: roleSchema,
  defender: roleSchema,
  turns: z.int().min(1).max(LIMITS.turns),
  firstTurn: z.enum(ROLES),
  objectives: z.array(objectiveSchema).max(LIMITS.objectives),
  /** The points scored for each enemy unit destroyed. */
  killPoints: points,
  /** The scenario's zones and terrain. */
  pieces: piecesSchema,
})
export type CustomScenario = z.infer<typeof customScenarioSchema>

export function customLayout({ widthMm, depthMm }: CustomScenario, pieces: Piece[]): TableLayout {
  return { widthMm, depthMm, zonesRun: 'down', zones: [], pieces }
}

export function unmetNeed(
  { count, kind }: CustomScenario['attacker']['needs'],
  troops: { kind: UnitKind }[],
  names: string[],
): Message | undefined {
  const suited = troops.filter((troop) => kind === 'any' || troop.kind === kind)
  return suited.length < count ? say(`library.lacks.${kind}`, { names, count }) : undefined
}

/** Terrain may hang over the edge, with a warning; a zone may not. */
export function zoneFault(script: CustomScenario): Message | undefined {
  const zones = new Set(script.pieces.filter(isZone).map(({ id }) => id))
  return piecesOffTheTable(customLayout(script, script.pieces)).find(({ pieceIds }) =>
    pieceIds.some((id) => zones.has(id)),
  )?.warning
}

/** With 25 mm made an inch, the table is six feet by four and every measure stays whole. */
export function inInches<Scenario extends CustomScenario>(scenario: Scenario): Scenario {
  const inch = MILLIMETRES_IN.inches
  const stretched = ([x, y]: Point): Point => rounded([(x * inch) / 25, (y * inch) / 25])
  const [widthMm, depthMm] = stretched([scenario.widthMm, scenario.depthMm])
  return {
    ...scenario,
    widthMm,
    depthMm,
    pieces: scenario.pieces.map((piece) => reshaped(piece, stretched)),
  }
}
