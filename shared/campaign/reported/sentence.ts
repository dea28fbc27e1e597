/** Finds the two sides and the winner among a message's tokens. */
import { plainText } from '../../core/names'
import { opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { ok, refuse, type Result } from '../../core/result'
import type { Token } from './tokens'

export function isVerb({ kind }: Token): boolean {
  return ['win', 'loss', 'draw', 'forfeit'].includes(kind)
}

const isName = ({ kind }: Token): boolean => kind === 'name'
const isFigureOrVerb = (token: Token): boolean => token.kind === 'number' || isVerb(token)

/** The result itself, without what is said before and after it. */
export function coreOf(tokens: Token[]): Token[] {
  const sentences: Token[][] = [[]]
  for (const token of tokens) {
    if (/^[.!;]$/.test(token.text)) sentences.push([])
    else sentences.at(-1)?.push(token)
  }
  const telling = sentences.filter((it) => it.some(isFigureOrVerb)).flat()
  const kept = telling.filter(isName).length > 1 ? telling : sentences.flat()
  const counts = (it: Token): boolean => isFigureOrVerb(it) || isName(it)
  return kept.slice(kept.findIndex(counts), kept.findLastIndex(counts) + 1)
}

/** Whether unknown words are in the result or run on from it, as in "I hope Eve beats Bob". */
export function isInTheMidstOfTalk(core: Token[], tokens: Token[]): boolean {
  const places = tokens.flatMap((it, at) => (core.includes(it) ? at : []))
  const outward = [tokens.slice(0, places[0]).reverse(), tokens.slice((places.at(-1) ?? 0) + 1)]
  const nextTo = outward.flatMap((side) => side.find(({ kind }) => kind !== 'link') ?? [])
  return [...core, ...nextTo].some(({ kind }) => kind === 'word' || kind === 'self')
}

export interface Sides {
  names: Pair<string[]>
  /** The side whose name comes a second time, to say who won. */
  repeated?: SideIndex
}

export function sidesIn(core: Token[], hasTable: boolean): Result<Sides> {
  const groups: string[][] = []
  for (const [at, { kind, text }] of core.entries()) {
    if (kind !== 'name') continue
    if (core[at - 1]?.kind === 'and' && core[at - 2]?.kind === 'name') groups.at(-1)?.push(text)
    else groups.push([text])
  }
  // "Eve and Bob drew" has one player a side.
  const isADuel =
    groups.length === 1 && groups[0]?.length === 2 && core.some(({ kind }) => kind === 'draw')
  const [first = [], second = [], third, fourth] = isADuel
    ? groups.flat().map((it) => [it])
    : groups
  const names: Pair<string[]> = [first, second]
  const repeated = third && sideOf(third[0], names)
  const hasTooMany = fourth ?? (third && repeated === undefined)
  return hasTooMany || (second.length === 0 && !hasTable)
    ? refuse('reported.fault.players')
    : ok({ names, repeated })
}

function sideOf(name: string | undefined, names: Pair<string[]>): SideIndex | undefined {
  const keyOf = (it = ''): string => plainText(it)
  return SIDES.find((side) => names[side].some((it) => keyOf(it) === keyOf(name)))
}

const AGAINST = /^(vs?|versus|against|contre|face à|to|over|sur|by|par)$/i

/** The verb is about the name that is repeated, or else the one side named before it, or the first after it. */
export function winnerBy(
  verb: Token,
  core: Token[],
  { names, repeated }: Sides,
): Result<SideIndex | null> {
  if (core.some((it) => isVerb(it) && it.kind !== verb.kind)) return refuse('reported.fault.winner')
  if (verb.kind === 'draw') return ok(null)
  const before = core.slice(0, core.indexOf(verb)).filter(isName)
  const areBothBefore = SIDES.every((side) =>
    before.some(({ text }) => sideOf(text, names) === side),
  )
  const isAboutNobody =
    before.length === 0 &&
    !/^(victory|victoire|win|winner|vainqueur|défaite|loss)$/i.test(verb.text)
  const opensOnTheOpponent =
    before.length === 0 && AGAINST.test(core[core.findIndex(isName) - 1]?.text ?? '')
  if (
    repeated === undefined &&
    (areBothBefore || isAboutNobody || opensOnTheOpponent || names[0].length === 0)
  ) {
    return refuse('reported.fault.winner')
  }
  return ok(verb.kind === 'win' ? (repeated ?? 0) : opposite(repeated ?? 0))
}
