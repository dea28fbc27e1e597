export type Queue = <T>(job: () => Promise<T>) => Promise<T>

/** Runs jobs one at a time, in order. A failed job does not hold up the next. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (job) => {
    const done = last.then(job)
    last = done.catch(() => undefined)
    return done
  }
}
