import { computed, type ComputedRef } from 'vue'

/**
 * A computed value of plain data that stays the same object while it reads the same. Each change
 * gives a new campaign, which would otherwise redraw every table of a round for one result.
 */
export function stableComputed<Value>(compute: () => Value): ComputedRef<Value> {
  return computed((previous?: Value) => {
    const value = compute()
    const isSame = previous !== undefined && JSON.stringify(previous) === JSON.stringify(value)
    return isSame ? previous : value
  })
}
