/** One row of a table, read by what each column holds. */
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { parseAmount } from '../../core/numbers'
import { ok, refuse, type Result } from '../../core/result'
import { label } from '../label'
import type { ColumnRole } from './columns'

export interface Entry {
  line: number
  cells: string[]
  get(role: ColumnRole): string
}

const NO_VALUE = /^([-–—?]*|n\/?a|null|none)$/i

const RANGES = {
  models: { least: 1, most: LIMITS.modelsPerUnit, whole: true },
  points: { least: 0, most: LIMITS.pointsPerUnit, whole: false },
  pointsEach: { least: 0, most: LIMITS.pointsPerUnit, whole: false },
  strengthPoints: { least: 1, most: LIMITS.strengthPoints, whole: true },
  activationPoints: { least: 0, most: LIMITS.activationPoints, whole: true },
}
type FigureRole = keyof typeof RANGES

const UNITS: Partial<Record<FigureRole, RegExp>> = {
  models: /^[x×] ?| ?([x×]|models?|fig\w*\.?)$/gi,
  strengthPoints: / ?(pf|sp)$/i,
  activationPoints: / ?(pa|ap)$/i,
}

export function textIn(entry: Entry, role: ColumnRole): string | undefined {
  return NO_VALUE.test(entry.get(role)) ? undefined : label(entry.get(role))
}

export function figureIn(entry: Entry, role: FigureRole): Result<number | undefined> {
  const text = entry.get(role).replace(UNITS[role] ?? '', '')
  if (NO_VALUE.test(text)) return ok(undefined)
  const number = parseAmount(text)
  const checked = number.ok ? inRange(role, number.value) : number
  if (checked.ok) return checked
  const column = say(`column.${role}`)
  return refuse('table.cell', { line: entry.line, column, cause: checked.refusal })
}

function inRange(role: FigureRole, found: number): Result<number> {
  const { least, most, whole } = RANGES[role]
  if (found < least) return refuse('input.tooSmall', { found, limit: least })
  if (found > most) return refuse('input.tooBig', { found, limit: most })
  return whole && !Number.isInteger(found) ? refuse('input.notWhole', { found }) : ok(found)
}
