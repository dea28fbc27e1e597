import { defineStore } from 'pinia'
import { reactive } from 'vue'
import type { JobKind } from '../../shared/api'
import { ask } from '../bridge'

/** Long work in the main process. */
export const useJobs = defineStore('jobs', () => {
  /** For each that is under way, the share of its pages that are written. */
  const shares = reactive<Partial<Record<JobKind, number>>>({})
  const latest: Partial<Record<JobKind, unknown>> = {}

  function follow<T>(kind: JobKind, work: Promise<T>): Promise<T> {
    shares[kind] = 0
    latest[kind] = work
    return work.finally(() => {
      if (latest[kind] === work) shares[kind] = undefined
    })
  }

  function hear(kind: JobKind, share: number): void {
    if (shares[kind] !== undefined) shares[kind] = share
  }

  const cancel = (kind: JobKind): Promise<undefined> => ask('cancelJob', { kind })

  return { shares, follow, hear, cancel }
})
