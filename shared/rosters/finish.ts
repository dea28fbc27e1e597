import { LIMITS } from '../core/limits'
import { say } from '../core/message'
import { withoutNoise } from '../core/numbers'
import { refuse, type Result } from '../core/result'
import { validate } from '../core/validate'
import { titleOf } from './label'
import { armyListSchema, sumPoints, type ArmyList, type ListedUnit } from './roster'

/** In a text, a unit knows the line at which it starts. */
export type DraftUnit = ListedUnit & { line?: number }

/** What a reader found. `stated` is the total that the file gives, if it gives one. */
export interface Draft extends Omit<
  ArmyList,
  'name' | 'faction' | 'points' | 'warnings' | 'units'
> {
  units: DraftUnit[]
  name?: string
  faction?: string
  stated?: number
  warnings?: ArmyList['warnings']
}

/** Holds every format to the same limits, and adds the warnings that any list may earn. */
export function finishList({ stated, ...draft }: Draft): Result<ArmyList> {
  const { units, limit } = draft
  if (units.length > LIMITS.unitsPerRoster) {
    return refuse('list.tooManyUnits', { limit: LIMITS.unitsPerRoster })
  }
  const summed = units.some((unit) => unit.points !== null) ? sumPoints(units) : null
  const points = stated === undefined ? summed : withoutNoise(stated)
  const warnings = [...(draft.warnings ?? [])]
  if (units.length === 0) warnings.push(say('list.noUnits'))
  const unpriced = units.filter((unit) => unit.points === null).map((unit) => unit.name)
  if (summed !== null && unpriced.length > 0) {
    warnings.push(say('list.unpriced', { units: unpriced }))
  }
  if (points !== null && summed !== null && points !== summed) {
    warnings.push(say('list.totalDiffers', { stated: points, summed }))
  }
  if (points !== null && limit !== undefined && points > limit) {
    warnings.push(say('list.overItsLimit', { points, limit }))
  }
  const names = { name: titleOf(draft.name), faction: titleOf(draft.faction) }
  return validate(armyListSchema, { ...draft, ...names, points, warnings })
}
