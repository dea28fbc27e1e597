import { LIMITS } from '../../shared/core/limits'
import { range } from '../../shared/core/lists'
import { bySide, type Pair } from '../../shared/core/pair'
import type { Words } from '../../shared/locales/translator'

export const USUAL_STAND_INS = 8

/** Names the units that stand in for a side with no list. One past the limit is enough to be refused. */
export function standInNames(counts: Pair<number>, { t }: Words): Pair<string[]> {
  return bySide((side) =>
    range(Math.min(counts[side], LIMITS.unitsPerRoster + 1)).map((index) =>
      t('desk.standIn', { number: index + 1 }),
    ),
  )
}
