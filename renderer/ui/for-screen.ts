import { isMessage, type Message } from '../../shared/core/message'

/** A field's path helps a script; on screen the field is the one under the user's hand. */
export function forScreen(refusal: Message): Message {
  const cause = refusal.key === 'input.atField' ? refusal.facts?.cause : undefined
  return isMessage(cause) ? cause : refusal
}
