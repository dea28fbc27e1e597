/** A part of a campaign as a file of its own, to take to another. */
import { isRecord, parseJson } from './json'
import type { Message } from './message'
import { ok, refuse, type Result } from './result'
import { decodeUtf8 } from './text'

export interface ExchangeFormat {
  format: string
  version: number
  /** The field by which such a file is known, even once its `format` has been cut. */
  knownBy: string
  /** The refusal for any other file. */
  notOne: Message
}

export function writeExchange({ format, version }: ExchangeFormat, content: object): string {
  return `${JSON.stringify({ format, version, ...content }, null, '\t')}\n`
}

export function readExchange(
  { version, knownBy, notOne }: ExchangeFormat,
  bytes: Uint8Array,
): Result<Record<string, unknown>> {
  const text = decodeUtf8(bytes)
  if (text === undefined) return refuse('input.notUtf8')
  const json = /^\s*\{/.test(text) ? parseJson(text) : ok(undefined)
  if (!json.ok) return json
  if (!isRecord(json.value) || !(knownBy in json.value)) return { ok: false, refusal: notOne }
  return Number(json.value.version) > version ? refuse('input.newerFile') : ok(json.value)
}
