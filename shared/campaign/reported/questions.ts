/** What the organizer is asked where a line could mean two things. */
import { say, type Message } from '../../core/message'

export interface Question {
  /** Lines that ask the same thing, such as who "Bob" is, share a key and one answer. */
  key: string
  asked: Message
  options: { value: string; label: Message }[]
  answer?: string
}

/** By the question's key. */
export type Answers = Record<string, string>

export class Questions {
  readonly asked: Question[] = []

  constructor(private readonly answers: Answers) {}

  get areAnswered(): boolean {
    return this.asked.every(({ answer }) => answer !== undefined)
  }

  /** `labels` has each possible answer. A question with a `usual` answer is in no doubt, and can still be changed. */
  ask(
    key: string,
    asked: Message,
    labels: [string, Message][],
    usual?: string,
  ): string | undefined {
    const answer = labels.some(([value]) => value === this.answers[key]) ? this.answers[key] : usual
    this.asked.push({
      key,
      asked,
      options: labels.map(([value, label]) => ({ value, label })),
      answer,
    })
    return answer
  }
}

export function plainOptions(...values: string[]): [string, Message][] {
  return values.map((value) => [value, say(`reported.answer.${value}`)])
}
