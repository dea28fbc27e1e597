import { setImmediate as pause } from 'node:timers/promises'
import type { AppEvent, JobKind } from '../../shared/api'
import { ok, type Result } from '../../shared/core/result'
import type { Progress } from '../../shared/sheets/document'

const REPORT_EVERY_MS = 50

export interface Job {
  signal: AbortSignal
  /** Also lets the main process answer the window, and throws once the job is cancelled. */
  progress: Progress
}

/** Long work that the window can follow and stop: one preview and one output at a time. */
export class Jobs {
  readonly #running = new Map<JobKind, AbortController>()

  constructor(private readonly send: (event: AppEvent) => void) {}

  cancel(kind: JobKind): void {
    this.#running.get(kind)?.abort()
  }

  /** Gives null if it is cancelled. */
  async run<T>(kind: JobKind, work: (job: Job) => Promise<Result<T>>): Promise<Result<T | null>> {
    this.cancel(kind)
    const controller = new AbortController()
    const { signal } = controller
    this.#running.set(kind, controller)
    let reportedAt = performance.now()
    const progress = async (share: number): Promise<void> => {
      if (share < 1 && performance.now() - reportedAt < REPORT_EVERY_MS) return
      this.send({ type: 'progress', kind, share })
      await pause(undefined, { signal })
      reportedAt = performance.now()
    }
    try {
      return await work({ signal, progress })
    } catch (error) {
      if (signal.aborted) return ok(null)
      throw error
    }
  }
}
