import type { Words } from '../../locales/words'
import { MILLIMETRES_IN, type LengthUnit } from '../../table/layout'

export function inUnits(mm: number, unit: LengthUnit): number {
  return Math.round((mm / MILLIMETRES_IN[unit]) * 10) / 10
}

export function lengthIn(unit: LengthUnit, mm: number, { t }: Words): string {
  return t(`count.${unit}`, { [unit]: inUnits(mm, unit) })
}
