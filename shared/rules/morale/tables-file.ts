/** A set of morale tables as a file of its own, to take to another campaign. */
import { readExchange, writeExchange } from '../../core/exchange-file'
import { say } from '../../core/message'
import type { Result } from '../../core/result'
import { validate } from '../../core/validate'
import { draftTablesSchema, holeIn, moraleTablesSchema, type MoraleTables } from './tables'

const FORMAT = {
  format: 'bivouac-morale-tables',
  version: 1,
  knownBy: 'qualities',
  notOne: say('morale.fault.notTables'),
}

export function writeTablesFile(tables: MoraleTables): string {
  return writeExchange(FORMAT, tables)
}

export function readTablesFile(bytes: Uint8Array): Result<MoraleTables> {
  const json = readExchange(FORMAT, bytes)
  if (!json.ok) return json
  const draft = validate(draftTablesSchema, json.value)
  const hole = draft.ok ? holeIn(draft.value) : undefined
  return hole ? { ok: false, refusal: hole } : validate(moraleTablesSchema, json.value)
}
