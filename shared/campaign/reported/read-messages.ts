/** Reads the results in a chat's messages. A line that is half a result is a fault, and never a guess. */
import { LIMITS } from '../../core/limits'
import { plainWords } from '../../core/names'
import { parseAmount } from '../../core/numbers'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import type { Player } from '../model/schema'
import { chatLinesOf, withoutSender, type ChatLine } from './chat'
import { hasOutcome, type Report } from './report'
import { tokensOf, withStrangers, type Token } from './tokens'

type Reading = Omit<Report, 'line' | 'text'>
const NOBODY: Pair<string[]> = [[], []]
const VERBS: Token['kind'][] = ['win', 'loss', 'draw', 'forfeit']

/** Every line gives a report. That of mere talk has no outcome and no fault. */
export function readMessages(text: string, players: Player[]): Result<Report[]> {
  if (text.length > LIMITS.textLength) return refuse('input.tooLong', { limit: LIMITS.textLength })
  const lines = chatLinesOf(text)
  if (lines.length > LIMITS.textLines)
    return refuse('list.tooManyLines', { limit: LIMITS.textLines })
  let heading: number | undefined
  return ok(
    lines.map((chat) => {
      // A line that only names a round heads those below it.
      heading =
        Number(
          /^(?:round|ronde|manche) (\d+)(?: results?| resultats)?$/.exec(
            plainWords(chat.message).join(' '),
          )?.[1],
        ) || heading
      const reading = readChatLine(chat, players)
      return { line: chat.line, text: chat.text, ...reading, round: reading.round ?? heading }
    }),
  )
}

function readChatLine(chat: ChatLine, players: Player[]): Reading {
  const readings = [withoutSender(chat) ?? [], chat].flat().map((it) => readMessage(it, players))
  const whole = readings.find((it) => it.ok && hasOutcome({ ...chat, ...it.value }))
  const reading = whole ?? readings.find((it) => !it.ok) ?? present(readings[0])
  return reading.ok ? reading.value : { names: NOBODY, fault: reading.refusal }
}

function readMessage({ message, sender }: ChatLine, players: Player[]): Result<Reading> {
  const all = tokensOf(message, players)
  const { tokens, round, table } = withoutPlaces(all)
  if (!looksLikeAResult(tokens, table)) return ok({ names: NOBODY })
  const figures = tokens.filter(({ kind }) => kind === 'number')
  if (tokens.some(({ kind }) => kind === 'forfeit')) return refuse('reported.fault.forfeit')
  if (![0, 2].includes(figures.length))
    return refuse('reported.fault.figures', { count: figures.length })
  const numbers = allOf(figures.map(({ text }) => parseAmount(text)))
  if (!numbers.ok) return numbers
  if (/(^|[\s(:])[-−]\d/.test(message.replace(/\d\s+[-−]\d/g, '')))
    return refuse('reported.fault.negative')

  const named = tokens.map((it) =>
    it.kind === 'self' && sender ? { kind: 'name' as const, text: sender } : it,
  )
  const core = coreOf(withStrangers(named))
  const sides = sidesIn(core, table !== undefined)
  if (!sides.ok) return sides
  const verb = core.find(({ kind }) => VERBS.includes(kind))
  const winner = verb && winnerBy(verb, core, sides.value)
  if (winner && !winner.ok) return winner
  if (!verb && sides.value.repeated) return refuse('reported.fault.players')
  const [first, second] = numbers.value
  // In "Eve against Bob: Bob wins 12-8", the first score is that of the one who is spoken of.
  const isTurned =
    verb &&
    sides.value.repeated?.side === 1 &&
    core.indexOf(verb) < core.indexOf(present(figures[0] ?? verb))
  const scores: Pair<number> | undefined =
    first === undefined || second === undefined
      ? undefined
      : isTurned
        ? [second, first]
        : [first, second]
  const isHedged =
    all.some(({ kind }) => kind === 'hedge') ||
    core.some(({ kind }) => kind === 'word' || kind === 'self')
  return ok({ names: sides.value.names, scores, winner: winner?.value, round, table, isHedged })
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
    count(...VERBS),
  ]
  const outline = withStrangers(tokens)
    .map(({ kind, text }) => (kind === 'link' && text.length === 1 ? '-' : kind))
    .join(' ')
  const hasAScoreLine =
    /(name|word|win|loss) (stop )?number - number|name number (\S+ )?name number|name (win|loss) (link )?name/.test(
      outline,
    )
  return (
    hasAScoreLine ||
    (players > 0 && figures > 1) ||
    (players > 1 && verbs > 0) ||
    (count('name') > 1 && figures > 0)
  )
}

/** What is said before and after the result is only talk. */
function coreOf(tokens: Token[]): Token[] {
  const isFigureOrVerb = ({ kind }: Token): boolean => kind === 'number' || VERBS.includes(kind)
  const sentences: Token[][] = [[]]
  for (const token of tokens) {
    if (/^[.!;(]$/.test(token.text)) sentences.push([])
    else sentences.at(-1)?.push(token)
  }
  const namesIn = (part: Token[]): number => part.filter(({ kind }) => kind === 'name').length
  const telling = sentences.filter((it) => it.some(isFigureOrVerb)).flat()
  const kept = namesIn(telling) > 1 ? telling : sentences.flat()
  const counts = (it: Token): boolean => isFigureOrVerb(it) || it.kind === 'name'
  return kept.slice(kept.findIndex(counts), kept.findLastIndex(counts) + 1)
}

interface Sides {
  names: Pair<string[]>
  /** A name that comes a second time, to say who won. */
  repeated?: { side: SideIndex }
}

function sidesIn(core: Token[], hasTable: boolean): Result<Sides> {
  const groups: string[][] = []
  for (const [at, { kind, text }] of core.entries()) {
    if (kind !== 'name') continue
    if (core[at - 1]?.kind === 'and' && core[at - 2]?.kind === 'name') groups.at(-1)?.push(text)
    else groups.push([text])
  }
  // "Eve and Bob drew" has one player a side.
  const [first = [], second = [], third, fourth] =
    groups.length === 1 && groups[0]?.length === 2 && core.some(({ kind }) => kind === 'draw')
      ? groups[0].map((it) => [it])
      : groups
  const names: Pair<string[]> = [first, second]
  const side = third && sideOf(third[0], names)
  if (fourth ?? (third && side === undefined)) return refuse('reported.fault.players')
  if (second.length === 0 && !hasTable) return refuse('reported.fault.players')
  return ok({ names, ...(side !== undefined && { repeated: { side } }) })
}

function sideOf(name: string | undefined, names: Pair<string[]>): SideIndex | undefined {
  const keyOf = (it = ''): string => plainWords(it).join(' ')
  return SIDES.find((side) => names[side].some((it) => keyOf(it) === keyOf(name)))
}

/** The verb is about the name that is repeated, or else the one side named before it, or the first after it. */
function winnerBy(
  verb: Token,
  core: Token[],
  { names, repeated }: Sides,
): Result<SideIndex | null> {
  if (core.some((it) => VERBS.includes(it.kind) && it.kind !== verb.kind))
    return refuse('reported.fault.winner')
  if (verb.kind === 'draw') return ok(null)
  const before = core.slice(0, core.indexOf(verb)).filter(({ kind }) => kind === 'name')
  const areBothBefore = bySide((side) =>
    before.some(({ text }) => sideOf(text, names) === side),
  ).every(Boolean)
  if (!repeated && (areBothBefore || names[0].length === 0)) return refuse('reported.fault.winner')
  const subject = repeated?.side ?? 0
  return ok(verb.kind === 'win' ? subject : opposite(subject))
}
