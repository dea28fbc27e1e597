import { ref, watch, type Ref } from 'vue'

/**
 * A value that outlives the page, since a phone that sleeps may throw its tabs away. It is kept by
 * link, so two players who share a phone do not share their drafts.
 */
export function kept<Value>(name: string, initial: Value): Ref<Value> {
  const key = `${location.pathname}/${name}`
  const stored = unlessForbidden(() => localStorage.getItem(key))
  const value = ref(stored ? JSON.parse(stored) : initial) as Ref<Value>
  const store = (): void => localStorage.setItem(key, JSON.stringify(value.value))
  watch(value, () => unlessForbidden(store), { deep: true, flush: 'sync' })
  return value
}

/** Storage may be full or switched off. The value then lasts as long as the page. */
function unlessForbidden<Value>(use: () => Value): Value | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}
