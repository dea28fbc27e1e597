/** Players' requests that come while the disk is busy share the next write, so no queue builds up. */
import { WOULD_NOT_OPEN } from '../../shared/campaign/file/format'
import type { Changed, Ledger } from '../../shared/campaign/file/history'
import { NOT_SAVED, ok, present, type Result } from '../../shared/core/result'
import type { Change, Saved } from '../storage/campaign-file'
import type { Queue } from '../storage/queue'
import { carryOutRequest, type Request } from './changes'

export class SharedWrites {
  #waiting: { requests: Request[]; answers: Promise<Result<Saved>[]> } | undefined

  constructor(
    private readonly queue: Queue,
    private readonly save: (change: Change) => Promise<Result<Saved>>,
  ) {}

  /** Answers once the request is on disk, or refused. */
  async add(request: Request): Promise<Result<Saved>> {
    if (!this.#waiting) {
      const requests: Request[] = []
      const answers = this.queue(() => {
        this.#waiting = undefined
        return this.#saveTogether(requests)
      })
      this.#waiting = { requests, answers }
    }
    const { requests, answers } = this.#waiting
    const at = requests.push(request) - 1
    return present((await answers)[at])
  }

  async #saveTogether(requests: Request[]): Promise<Result<Saved>[]> {
    let each: Result<Changed>[] = []
    const saved = await this.save((found) => {
      each = carryOutInTurn(found, requests)
      return each.findLast((it) => it.ok) ?? present(each[0])
    })
    if (saved.ok) {
      return each.map((it) => (it.ok ? ok({ ...saved.value, summary: it.value.summary }) : it))
    }
    if (saved.refusal.key !== WOULD_NOT_OPEN || requests.length === 1) {
      return requests.map((_, at) =>
        saved.refusal.key === NOT_SAVED || each[at]?.ok !== false ? saved : each[at],
      )
    }
    // One of them is unsound, and must not take the others down with it.
    const answers: Result<Saved>[] = []
    for (const request of requests) answers.push(...(await this.#saveTogether([request])))
    return answers
  }
}

/** Each request sees what those before it did, and stays a change of its own in the history. */
function carryOutInTurn(found: Ledger, requests: Request[]): Result<Changed>[] {
  let ledger = found
  return requests.map((request) => {
    const changed = carryOutRequest(ledger, request)
    if (changed.ok) ledger = changed.value
    return changed
  })
}
