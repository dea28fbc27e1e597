/** Reads the results in a chat's messages. A line that is half a result is a fault, and never a guess. */
import { LIMITS } from '../../core/limits'
import { plainText } from '../../core/names'
import { parseAmount } from '../../core/numbers'
import type { Pair } from '../../core/pair'
import { allOf, ok, refuse, type Result } from '../../core/result'
import type { Player } from '../model/schema'
import { chatLinesOf, withoutSender, type ChatLine } from './chat'
import type { Report } from './report'
import { coreOf, isInTheMidstOfTalk, isVerb, sidesIn, winnerBy } from './sentence'
import { tokensOf, withStrangers, type Token } from './tokens'

type Reading = Omit<Report, 'line' | 'text'>
const NOBODY: Pair<string[]> = [[], []]
const ROUND_HEADING =
  /^(?:(?:results?|resultats?|for|of|de|du|la) )*(?:round|ronde|manche|tour|week|semaine) (\d+)(?: results?| resultats)?$/
/** An aside is a text in brackets, such as an army's name after its player's. */
const ASIDE = /\(\p{L}[^\d()?]*\)/gu
/** A longer message is a battle report, in which any two figures could pass for scores. */
const LONGEST_MESSAGE = 400
const TIME_OR_DAY = /(?<![\d,.])\d\d?[:/]\d\d(?!\d)/

/** Every line gives a report. That of mere talk has no outcome and no fault. */
export function readMessages(text: string, players: Player[]): Result<Report[]> {
  if (text.length > LIMITS.textLength) return refuse('input.tooLong', { limit: LIMITS.textLength })
  const lines = chatLinesOf(text)
  if (lines.length > LIMITS.textLines) {
    return refuse('list.tooManyLines', { limit: LIMITS.textLines })
  }
  let headedBy: number | undefined
  return ok(
    lines.map((chat) => {
      const heading = ROUND_HEADING.exec(plainText(chat.message.replace(/\(.*\)/, '')))
      if (heading) headedBy = Number(heading[1])
      const read = heading ? ok({ names: NOBODY }) : readChatLine(chat, players)
      const reading: Reading = read.ok ? read.value : { names: NOBODY, fault: read.refusal }
      return { line: chat.line, text: chat.text, ...reading, round: reading.round ?? headedBy }
    }),
  )
}

function readChatLine(chat: ChatLine, players: Player[]): Result<Reading> {
  if (chat.message.length > LONGEST_MESSAGE) {
    return /\d ?[-–à] ?\d/.test(chat.message)
      ? refuse('reported.fault.tooLong')
      : ok({ names: NOBODY })
  }
  const kindsIn = (text = ''): Token['kind'][] => tokensOf(text, players).map(({ kind }) => kind)
  const namesIn = (text?: string): number => kindsIn(text).filter((kind) => kind === 'name').length
  if (chat.stamp === 'heading' && namesIn(chat.message) < 2) return ok({ names: NOBODY })
  const sent = withoutSender(chat)
  // In "Eve: 650, Bob: 300" and "Eve against Bob: Eve wins", what comes before the colon is no sender.
  if (!sent || namesIn(sent.sender) > 1 || (namesIn(sent.sender) > 0 && /^\d/.test(sent.message))) {
    return readMessage(chat, players)
  }
  const reading = readMessage(sent, players)
  // Neither is it in "Standings: Eve 9, Bob 6".
  const isLabel =
    !chat.message.startsWith('<') &&
    kindsIn(sent.sender).some((kind) => kind === 'word' || kind === 'hedge')
  return reading.ok
    ? ok({ ...reading.value, ...(isLabel && { isHedged: true }), ...correctionIn(chat) })
    : reading
}

function correctionIn({ message }: ChatLine): Pick<Report, 'isCorrection'> {
  return /\b(correction|corrected|corrig|rectif|actually|en fait)/i.test(message)
    ? { isCorrection: true }
    : {}
}

function readMessage(chat: ChatLine, players: Player[]): Result<Reading> {
  const { message, sender } = chat
  const { tokens, round, table } = withoutPlaces(tokensOf(message.replace(ASIDE, ' '), players))
  if (!looksLikeAResult(tokens, table)) return ok({ names: NOBODY })
  if (tokens.some(({ kind }) => kind === 'forfeit')) return refuse('reported.fault.forfeit')
  const scores = scoresIn(tokens, message)
  if (!scores.ok) return scores

  const named = withStrangers(
    tokens.map((it) => (it.kind === 'self' && sender ? { kind: 'name', text: sender } : it)),
  )
  const core = coreOf(named)
  const sides = sidesIn(core, table !== undefined)
  if (!sides.ok) return sides
  const { names, repeated } = sides.value
  const verb = core.find(isVerb)
  if (!verb && repeated !== undefined) return refuse('reported.fault.players')
  const winner = verb ? winnerBy(verb, core, sides.value) : ok(undefined)
  if (!winner.ok) return winner

  // In "Eve against Bob: Bob wins 12-8", the first score is that of the one who is spoken of.
  const isTurned = repeated === 1 && core.at(-1)?.kind === 'number'
  const mayBeAnHour =
    !verb && core.at(-1)?.kind === 'number' && names[1].length > 0 && TIME_OR_DAY.test(message)
  const isHedged =
    mayBeAnHour ||
    isInTheMidstOfTalk(core, named) ||
    [...tokens, ...tokensOf(message.match(ASIDE)?.join() ?? '', players)].some(
      ({ kind }) => kind === 'hedge',
    )
  return ok({
    ...{ names, winner: winner.value, round, table, isHedged },
    scores: scores.value && isTurned ? [scores.value[1], scores.value[0]] : scores.value,
    ...correctionIn(chat),
  })
}

function scoresIn(tokens: Token[], message: string): Result<Pair<number> | undefined> {
  const figures = allOf(
    tokens.flatMap(({ kind, text }) => (kind === 'number' ? parseAmount(text) : [])),
  )
  if (!figures.ok) return figures
  const [first, second, third] = figures.value
  if (first === undefined) return ok(undefined)
  if (second === undefined || third !== undefined) {
    return refuse('reported.fault.figures', { count: figures.value.length })
  }
  const hasAMinus = /(^|[\s(:])[-−]\d/.test(message.replace(/\d\s+[-−]\d/g, ''))
  return hasAMinus ? refuse('reported.fault.negative') : ok([first, second])
}

/** Takes out "round 2" and "table 3", whose figures are no scores. */
function withoutPlaces(tokens: Token[]): { tokens: Token[]; round?: number; table?: number } {
  const isPlace = (at: number): boolean =>
    ['round', 'table'].includes(tokens[at]?.kind ?? '') && tokens[at + 1]?.kind === 'number'
  const numberOf = (kind: Token['kind']): number | undefined =>
    Number(tokens.find((_, at) => isPlace(at - 1) && tokens[at - 1]?.kind === kind)?.text) ||
    undefined
  return {
    tokens: tokens.filter((_, at) => !isPlace(at) && !isPlace(at - 1)),
    round: numberOf('round'),
    table: numberOf('table'),
  }
}

function looksLikeAResult(tokens: Token[], table: number | undefined): boolean {
  const count = (...kinds: Token['kind'][]): number =>
    tokens.filter(({ kind }) => kinds.includes(kind)).length
  const [players, figures, verbs] = [
    count('name', 'self') + (table ? 2 : 0),
    count('number'),
    tokens.filter(isVerb).length,
  ]
  const outline = withStrangers(tokens)
    .map(({ kind, text }) => (kind === 'link' && text.length === 1 ? '-' : kind))
    .join(' ')
  const hasAScoreLine =
    /(^|name |word |win |loss |link )(stop )?number - number|name number (\S+ )?name number|name (win|loss) (link )?name/.test(
      outline,
    )
  return (
    hasAScoreLine ||
    (players > 0 && figures > 1) ||
    (players > 1 && verbs > 0) ||
    (count('name') > 1 && figures > 0)
  )
}
