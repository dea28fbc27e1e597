/** Sends a player's requests in order, each until it is answered. The laptop acts once on a repeated one. */
import { ref } from 'vue'
import type { PhoneAnswer } from '../../shared/campaign/phones/player-page'
import type { PlayerRequest } from '../../shared/campaign/phones/requests'
import { say, type Message } from '../../shared/core/message'
import { LINK, receive, stop } from './connection'
import { kept } from './kept'
import { notices } from './notices'

const RETRY_MS = 1_500
const ANSWER_MS = 15_000
/** The statuses for too many requests and for a disk that will not save. Neither need last. */
const WORTH_RETRYING = [429, 503]

interface Letter {
  id: string
  path: string
  body: string | Blob
}

/** A file cannot be stored with the rest, so only requests in words outlive the page. */
const unsent = kept<Letter[]>('outbox', [])
const underWay = new Map<string | Blob, Promise<PhoneAnswer>>()
let last: Promise<unknown> = Promise.resolve()

export const waiting = ref(0)
/** Why the first request that waits has not gone through. */
export const holdUp = ref<Message>()

/** A page on a club's network is no secure context, and so cannot have the browser make a UUID. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}

async function deliver({ id, path, body }: Letter): Promise<PhoneAnswer> {
  for (;;) {
    try {
      const headers = { 'request-id': id }
      const signal = AbortSignal.timeout(ANSWER_MS)
      const response = await fetch(`${LINK}/${path}`, { method: 'POST', headers, body, signal })
      const answer = (await response.json()) as PhoneAnswer
      if (response.status === 404) stop('unknown')
      if (answer.ok || !WORTH_RETRYING.includes(response.status)) return answer
      holdUp.value = answer.refusal
    } catch {
      holdUp.value = say('phone.lost')
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS))
  }
}

function enqueue(letter: Letter): Promise<PhoneAnswer> {
  waiting.value += 1
  const answered = last.then(async () => {
    const answer = await deliver(letter)
    unsent.value = unsent.value.filter(({ id }) => id !== letter.id)
    if (underWay.get(letter.body) === answered) underWay.delete(letter.body)
    waiting.value -= 1
    holdUp.value = undefined
    if (answer.ok) receive(answer.value.view)
    return answer
  })
  // Only the last request is remembered, since going back to an earlier value is no repeat.
  underWay.clear()
  underWay.set(letter.body, answered)
  last = answered
  return answered
}

/** A second tap on what is still waiting sends nothing more. */
export function post(path: string, body: string | Blob): Promise<PhoneAnswer> {
  const same = underWay.get(body)
  if (same) return same
  const letter = { id: newId(), path, body }
  if (typeof body === 'string') unsent.value.push(letter)
  return enqueue(letter)
}

/** Says how it went, and resolves to whether it was done. */
export async function report(
  answering: Promise<PhoneAnswer>,
  { quiet = false } = {},
): Promise<boolean> {
  const answer = await answering
  if (!answer.ok) notices.complain(answer.refusal)
  else if (quiet) notices.dismiss()
  else notices.announce(answer.value.summary)
  return answer.ok
}

export function request(asked: PlayerRequest): Promise<PhoneAnswer> {
  return post('act', JSON.stringify(asked))
}

export function send(asked: PlayerRequest, options?: { quiet: boolean }): Promise<boolean> {
  return report(request(asked), options)
}

/** Sends what an earlier page left behind. */
export function resend(): void {
  for (const letter of unsent.value) void report(enqueue(letter))
}
