export interface Queue {
  <T>(job: () => Promise<T>): Promise<T>
  /** Resolves once every job given so far has ended, well or not. */
  idle(): Promise<void>
}

/** Runs jobs one at a time, in order. A failed job does not hold up the next. */
export function createQueue(): Queue {
  let last = Promise.resolve()
  const ignore = (): void => undefined
  function enqueue<T>(job: () => Promise<T>): Promise<T> {
    const done = last.then(job)
    last = done.then(ignore, ignore)
    return done
  }
  return Object.assign(enqueue, { idle: () => last })
}
