/** A campaign's file: a campaign's fields, then its history. */
import { z } from 'zod'
import { startStoredByRules } from '../../battle/rule-sets'
import { asStored, isRecord, parseJson } from '../../core/json'
import type { Message } from '../../core/message'
import { ok, refuse, type Refused, type Result } from '../../core/result'
import { decodeUtf8 } from '../../core/text'
import { validate } from '../../core/validate'
import { campaignSchema, FORMAT, FORMAT_VERSION } from '../model/schema'
import { historySchema, type History, type HistoryEntry, type Ledger } from './history'
import { checkCampaign, checkChange } from './integrity'
import { migrated } from './migrations'
import { repaired } from './repairs'
import type { StoredFields, StoredLedger } from './rewrite-history'
import { joined, serialize } from './serialize'
import { unknownNameIn } from './unknown-names'

/** A ledger as it was read. The other fields say how it differs from the file. */
export interface ReadLedger extends Ledger {
  migratedFrom?: number
  repairs?: Message[]
}

export function writeLedger({ campaign, history }: Ledger): Uint8Array {
  return joined(serialize({ ...campaign, history }))
}

export function readLedger(bytes: Uint8Array): Result<ReadLedger> {
  const stored = readStored(bytes)
  if (!stored.ok) return stored
  const current = migrated(stored.value)
  if (current === stored.value) return checkOrRepair(current, unknownNameIn)
  // No later release writes an earlier format, so an unknown name in one is damage.
  const ledger = checkOrRepair(current, () => undefined)
  if (!ledger.ok) return ledger
  return ok({ ...ledger.value, migratedFrom: Number(stored.value.fields.version) })
}

/** The key of the refusal for a change after which the campaign would not open. */
export const WOULD_NOT_OPEN = 'file.wouldNotOpen'

/** Makes the check that opening makes. What a ledger shares with a `sound` one is not read again. */
export function checkBeforeWriting(ledger: Ledger, sound?: Ledger): Result<unknown> {
  const campaign = sound
    ? checkChange(sound.campaign, ledger.campaign)
    : checkCampaign(asStored(ledger.campaign))
  const checked = campaign.ok ? checkHistory(asStored(newEntries(ledger, sound))) : campaign
  return checked.ok ? checked : refuse(WOULD_NOT_OPEN, { cause: checked.refusal })
}

export function fileJsonSchema(): unknown {
  return z.toJSONSchema(campaignSchema.extend({ history: historySchema }), { io: 'input' })
}

function readStored(bytes: Uint8Array): Result<StoredLedger> {
  const json = readJson(bytes)
  if (!json.ok) return json
  const { history: unchecked, ...fields } = json.value
  if (typeof fields.version === 'number' && fields.version > FORMAT_VERSION) {
    return refuse('file.newer', { found: fields.version, known: FORMAT_VERSION })
  }
  const history = checkHistory(unchecked)
  return history.ok
    ? ok({ fields: withRuleSetFields(fields), history: history.value })
    : damaged(history)
}

/** A rule set that is newer than the file finds its own fields as a new campaign would have them. */
function withRuleSetFields(fields: StoredFields): StoredFields {
  const missing = Object.entries(startStoredByRules()).filter(([name]) => !(name in fields))
  return { ...fields, ...Object.fromEntries(missing) }
}

/** Guessing an encoding could mangle names for good, so only UTF-8 is read. */
function readJson(bytes: Uint8Array): Result<StoredFields> {
  const text = decodeUtf8(bytes)
  if (text === undefined) return refuse('file.notUnicode')
  if (text.trim() === '') return refuse('input.emptyFile')
  if (!/^\s*\{/.test(text)) return refuse('file.notACampaign')
  const json = parseJson(text)
  if (!json.ok) return damaged(json)
  const isCampaign = isRecord(json.value) && json.value.format === FORMAT
  return isCampaign ? ok(json.value as StoredFields) : refuse('file.notACampaign')
}

function checkOrRepair(
  stored: StoredLedger,
  findUnknown: typeof unknownNameIn,
): Result<ReadLedger> {
  const campaign = checkCampaign(stored.fields)
  if (campaign.ok) return ok({ campaign: campaign.value, history: stored.history })
  const unknown = findUnknown(stored.fields)
  if (unknown) return refuse('file.namesUnknown', unknown)
  const mended = repaired(stored)
  const rechecked = mended && checkCampaign(mended.fields)
  if (!mended || !rechecked?.ok) return damaged(campaign)
  return ok({ campaign: rechecked.value, history: mended.history, repairs: mended.told })
}

const withHistorySchema = z.object({ history: historySchema })

function checkHistory(history: unknown): Result<History> {
  const checked = validate(withHistorySchema, { history })
  return checked.ok ? ok(checked.value.history) : checked
}

function newEntries({ history }: Ledger, sound: Ledger | undefined): History {
  const known = new Set(sound && [...sound.history.undo, ...sound.history.redo])
  const isNew = (entry: HistoryEntry): boolean => !known.has(entry)
  const lineage = sound ? history.lineage?.slice(-1) : history.lineage
  return { ...history, undo: history.undo.filter(isNew), redo: history.redo.filter(isNew), lineage }
}

function damaged({ refusal }: Refused): Refused {
  return refuse('file.damaged', { cause: refusal })
}
