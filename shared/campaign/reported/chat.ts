/** Takes a chat's names, times and quoting off what people have written in it. */
import { tidyName } from '../../core/names'
import { withNarrowDigits } from '../../core/numbers'

export interface ChatLine {
  line: number
  /** The whole line, as it is shown. */
  text: string
  message: string
  sender?: string
}

const TIME = String.raw`\d{1,2}[:h]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`
const DAY = String.raw`(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}|today|yesterday|aujourd['’]hui|hier)`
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
  /\p{Extended_Pictographic}|\p{Cf}|\ufe0f|[*`~]|__|\[\/?(?:b|i|u|quote)[^\]]*\]|[(<](?:edited|modifié|this message was edited|ce message a été modifié)[)>]|https?:\/\/\S+/giu
const QUOTING = /^(?:[>•]\s*|[-+] |\d{1,2}[.)] (?=\D))+/

export function chatLinesOf(text: string): ChatLine[] {
  let heading: string | undefined
  return text.split(/\r\n|[\r\n]/).flatMap((written, at): ChatLine | [] => {
    const bare = tidyName(
      withNarrowDigits(written)
        .replace(/(?<=\d)[\u00a0\u202f](?=\d{3}\b)/g, '')
        .replace(DECORATION, ''),
    ).replace(QUOTING, '')
    const line = { line: at + 1, text: tidyName(written) }
    if (bare === '') return []
    if (STAMP.test(bare)) {
      const rest = bare.replace(STAMP, '')
      const { sender, bracketed } = SENDER.exec(rest)?.groups ?? {}
      heading = sender ?? bracketed
      return { ...line, message: rest.replace(SENDER, '').replace(QUOTING, ''), sender: heading }
    }
    const sender = HEADING.exec(bare)?.groups?.sender
    const isHeading = sender !== undefined && !/\d.*\s.*\d/.test(sender)
    if (isHeading) heading = sender
    return { ...line, message: isHeading ? '' : bare, sender: heading }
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
