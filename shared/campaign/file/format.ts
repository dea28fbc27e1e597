/** The `*.bivouac.json` file: a campaign's fields, then its history. */
import { z } from 'zod'
import { isRecord, parseJson } from '../../core/json'
import { ok, refuse, type Refused, type Result } from '../../core/result'
import { decodeUnicode } from '../../core/text'
import { validate } from '../../core/validate'
import { historySchema, type Ledger } from '../history'
import { campaignSchema, FORMAT, FORMAT_VERSION } from '../schema'
import { checkCampaign } from './integrity'
import { upgraded } from './migrations'
import { joined, serialize } from './serialize'

export function writeLedger({ campaign, history }: Ledger): Uint8Array {
  return joined(serialize({ ...campaign, history }))
}

/** `onMigrating` hears that the file is of an earlier version, and has been brought up to date in memory. */
export function readLedger(bytes: Uint8Array, onMigrating?: () => void): Result<Ledger> {
  const json = readJson(bytes)
  if (!json.ok) return json
  const current = upgraded(json.value)
  if (current !== json.value) onMigrating?.()
  const { history, ...fields } = current
  if (typeof fields.version === 'number' && fields.version > FORMAT_VERSION) {
    return refuse('file.newer', { found: fields.version, known: FORMAT_VERSION })
  }
  const campaign = checkCampaign(fields)
  if (!campaign.ok) return damaged(campaign)
  const kept = validate(z.object({ history: historySchema }), { history })
  return kept.ok ? ok({ campaign: campaign.value, ...kept.value }) : damaged(kept)
}

export function fileJsonSchema(): unknown {
  return z.toJSONSchema(campaignSchema.extend({ history: historySchema }), { io: 'input' })
}

/** Guessing an encoding could mangle names for good, so only Unicode is read. */
function readJson(bytes: Uint8Array): Result<Record<string, unknown>> {
  const text = decodeUnicode(bytes)
  if (text === undefined) return refuse('file.notUnicode')
  if (text.trim() === '') return refuse('input.emptyFile')
  if (!/^\s*\{/.test(text)) return refuse('file.notACampaign')
  const json = parseJson(text)
  if (!json.ok) return damaged(json)
  const isCampaign = isRecord(json.value) && json.value.format === FORMAT
  return isCampaign ? ok(json.value as Record<string, unknown>) : refuse('file.notACampaign')
}

function damaged({ refusal }: Refused): Refused {
  return refuse('file.damaged', { cause: refusal })
}
