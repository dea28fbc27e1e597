import type { Result } from '../../shared/core/result'

const REMEMBERED = 200

/** Gives a repeated request its first answer. One that was refused may be tried again. */
export class RecentAnswers<Value> {
  readonly #answers = new Map<string, Promise<Result<Value>>>()

  async once(key: string, work: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const known = this.#answers.get(key)
    if (known) return known
    const pending = work()
    this.#answers.set(key, pending)
    const [oldest = key] = this.#answers.keys()
    if (this.#answers.size > REMEMBERED) this.#answers.delete(oldest)
    const answer = await pending
    if (!answer.ok) this.#answers.delete(key)
    return answer
  }
}
