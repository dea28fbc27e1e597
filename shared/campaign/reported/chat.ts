/** Takes a chat's names, times and quoting off what people have written in it. */
import { tidyName } from '../../core/names'
import { withNarrowDigits } from '../../core/numbers'

export interface ChatLine {
  line: number
  /** The whole line, as it is shown. */
  text: string
  message: string
  sender?: string
  /** It bears a chat's time, before a message or as the heading of those below. */
  stamp?: 'before' | 'heading'
}

const TIME = String.raw`\d{1,2}[:h]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`
const DAY = String.raw`(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}|\d\d? \p{L}{3,9}\.? \d{4}|\p{L}{3,9} \d\d?, \d{4}|today|yesterday|aujourd['’]hui|hier)`
const MOMENT = String.raw`(?:${DAY}(?:,| at| à)? ${TIME}|${TIME},? ${DAY}|${TIME})`
/** WhatsApp, Telegram and IRC put the time first, then the sender. */
const STAMP = new RegExp(
  String.raw`^(?:[[(](?:${MOMENT}|\d\d?/\d\d?,? ${TIME}|${DAY})[\])]|(?:${DAY},? ${TIME}|\d\d?:\d\d(?: ?[ap]m)?)(?: -|(?= [^\d:]+: )))\s*`,
  'iu',
)
/** Discord, Slack and Telegram give the sender and the time a line of their own. */
const HEADING = new RegExp(
  String.raw`^(?<sender>(?:(?!\d+ ?[-–] ?\d).){1,40}?)(?: [—–-]|,)? \[?(?:${MOMENT}|(?<=[—–] )${DAY})\]?:?$`,
  'iu',
)
const SENDER = /^(?:<(?<bracketed>[^>]{1,40})>|(?<sender>[^:]{1,40}):)\s+/u
const DECORATION =
  /~+[^~]+~+|\p{Extended_Pictographic}|\p{Cf}|\ufe0f|[*`~]|__|\[\/?(?:b|i|u|quote)[^\]]*\]|[(<](?:edited|modifié|this message was edited|ce message a été modifié)[)>]|https?:\/\/\S+/giu
const THIN_THOUSANDS = /(?<=\d)[\u00a0\u202f](?=\d{3}\b)/g
const QUOTING = /^(?:[>•]\s*|[-+] |\d{1,2}[.)] (?=\D))+/

export function chatLinesOf(text: string): ChatLine[] {
  let writer: string | undefined
  return text.split(/\r\n|[\r\n]/).flatMap((written, at): ChatLine | [] => {
    const plain = tidyName(
      withNarrowDigits(written).replace(THIN_THOUSANDS, '').replace(DECORATION, ''),
    )
    const bare = plain.replace(QUOTING, '')
    if (bare === '') return []
    const line = { line: at + 1, text: tidyName(written) }
    // The "I" of a quoted line is not whoever quotes it.
    const senderOf = (message: string): string | undefined =>
      message.startsWith('>') ? undefined : writer
    if (STAMP.test(bare)) {
      const rest = bare.replace(STAMP, '')
      const { sender, bracketed } = SENDER.exec(rest)?.groups ?? {}
      const message = rest.replace(SENDER, '')
      writer = sender ?? bracketed
      return {
        ...line,
        message: message.replace(QUOTING, ''),
        sender: senderOf(message),
        stamp: 'before',
      }
    }
    const sender = HEADING.exec(bare)?.groups?.sender
    if (sender === undefined || /\d.*\s.*\d/.test(sender)) {
      return { ...line, message: bare, sender: senderOf(plain) }
    }
    writer = sender
    return { ...line, message: bare, stamp: 'heading' }
  })
}

/** With no time before it, "Eve: " may be a sender or the start of "Eve: 650, Bob: 300". */
export function withoutSender(chat: ChatLine): ChatLine | undefined {
  const { sender, bracketed } = SENDER.exec(chat.message)?.groups ?? {}
  const name = sender ?? bracketed
  const isNoSender = !name || /\s\d+$/.test(name)
  return isNoSender
    ? undefined
    : { ...chat, message: chat.message.replace(SENDER, ''), sender: name }
}
