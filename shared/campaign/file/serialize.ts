/**
 * Indented JSON, in pieces. A change leaves most of a campaign's objects as they were, so their
 * bytes are kept from one save to the next, and a save costs little more than the disk's own time.
 */
import { isRecord } from '../../core/json'

/** The objects above this depth are cut into their members: a round into its battles, say. */
const CUT_DEPTHS: Record<string, number> = { rounds: 4, armies: 2, history: 3, players: 2 }

const encoder = new TextEncoder()
const known = new WeakMap<object, { depth: number; pieces: Uint8Array[] }>()

export function serialize(file: object): Uint8Array[] {
  return [...membersOf(file, 0, (key) => CUT_DEPTHS[key] ?? 1), encoder.encode('\n')]
}

function piecesOf(value: unknown, depth: number, cutDepth: number): Uint8Array[] {
  if (typeof value !== 'object' || value === null) return [encoder.encode(JSON.stringify(value))]
  const kept = known.get(value)
  if (kept?.depth === depth) return kept.pieces
  const pieces =
    depth < cutDepth
      ? membersOf(value, depth, () => cutDepth)
      : [encoder.encode(inLines(value, depth))]
  known.set(value, { depth, pieces })
  return pieces
}

function membersOf(
  value: object,
  depth: number,
  cutDepthOf: (key: string) => number,
): Uint8Array[] {
  const [open, close] = isRecord(value) ? ['{', '}'] : ['[', ']']
  const members = Object.entries(value).filter(([, member]) => member !== undefined)
  if (members.length === 0) return [encoder.encode(open + close)]
  const indent = '\t'.repeat(depth + 1)
  // The history's lists have thousands of items, which all follow the same comma.
  const comma = encoder.encode(`,\n${indent}`)
  const pieces: Uint8Array[] = [encoder.encode(`${open}\n${indent}`)]
  for (const [at, [key, member]] of members.entries()) {
    if (at > 0) pieces.push(comma)
    if (isRecord(value)) pieces.push(encoder.encode(`${JSON.stringify(key)}: `))
    pieces.push(...piecesOf(member, depth + 1, cutDepthOf(key)))
  }
  pieces.push(encoder.encode(`\n${'\t'.repeat(depth)}${close}`))
  return depth === 0 ? pieces : [joined(pieces)]
}

function inLines(value: object, depth: number): string {
  return JSON.stringify(value, null, '\t').replaceAll('\n', `\n${'\t'.repeat(depth)}`)
}

export function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0))
  let at = 0
  for (const piece of pieces) {
    whole.set(piece, at)
    at += piece.length
  }
  return whole
}
