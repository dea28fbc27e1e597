import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'

const LONGEST_WAIT_MS = 100

/** For a costly figure at the edge of a screen. It follows its source once the change has been drawn. */
export function idleComputed<Source, Value>(
  source: () => Source,
  compute: (source: Source) => Value,
): Readonly<Ref<Value>> {
  const value = shallowRef(compute(source()))
  let waiting = 0
  watch(source, (now) => {
    cancelIdleCallback(waiting)
    waiting = requestIdleCallback(() => (value.value = compute(now)), { timeout: LONGEST_WAIT_MS })
  })
  onScopeDispose(() => cancelIdleCallback(waiting))
  return value
}
