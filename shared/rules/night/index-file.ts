/** The vision index as a file of its own, to take to another campaign. */
import { z } from 'zod'
import { isRecord, parseJson } from '../../core/json'
import { firstDuplicate } from '../../core/lists'
import { ok, refuse, type Result } from '../../core/result'
import { decodeText } from '../../core/text'
import { validate } from '../../core/validate'
import { visionIndexSchema, type VisionIndex } from './index-schema'

const FORMAT = { format: 'bivouac-vision-index', version: 1 }

export function writeIndexFile(factions: VisionIndex): string {
  return `${JSON.stringify({ ...FORMAT, factions }, null, '\t')}\n`
}

export function readIndexFile(bytes: Uint8Array): Result<VisionIndex> {
  const text = decodeText(bytes)
  const json = /^\s*\{/.test(text) ? parseJson(text) : refuse('vision.notAnIndex')
  if (!json.ok) return json
  if (!isRecord(json.value) || !('factions' in json.value)) return refuse('vision.notAnIndex')
  if (Number(json.value.version) > FORMAT.version) return refuse('vision.newerIndex')
  const file = validate(z.object({ factions: visionIndexSchema }), json.value)
  if (!file.ok) return file
  const twice = firstDuplicate(file.value.factions.map(({ id }) => id))
  return twice ? refuse('damage.idTwice', { id: twice }) : ok(file.value.factions)
}
