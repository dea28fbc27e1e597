/** Star Wars: Legion lists for Tabletop Simulator, from Legion HQ or Tabletop Admiral. */
import { z } from 'zod'
import { isRecord } from '../../core/json'
import { say } from '../../core/message'
import { ok, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import type { Draft } from '../finish'
import { label } from '../label'
import { listOf, looseNumber, looseText } from './lenient'

export const LEGION = 'Star Wars: Legion'

const legionSchema = z.object({
  listname: looseText,
  points: looseNumber,
  armyFaction: looseText,
  units: listOf(z.object({ name: z.string(), upgrades: listOf(z.string()) })),
})

export function isLegionJson(json: unknown): boolean {
  return (
    isRecord(json) && Array.isArray(json.units) && ('armyFaction' in json || 'listname' in json)
  )
}

/** The stated total is kept: builders price the same list differently. */
export function readLegionJson(json: unknown): Result<Draft[]> {
  const parsed = validate(legionSchema, json)
  if (!parsed.ok) return parsed
  const { listname: name, points: stated, armyFaction: faction } = parsed.value
  const units = parsed.value.units.map((unit) => ({
    name: label(unit.name) ?? '?',
    models: 1,
    points: null,
    options: unit.upgrades.flatMap((upgrade) => label(upgrade) ?? []),
    keywords: [],
  }))
  const warnings = [say('list.noModelCounts'), say('list.noUnitCosts')]
  return ok([{ format: 'legion-json', system: LEGION, name, faction, stated, units, warnings }])
}
