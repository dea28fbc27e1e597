/** The vision index as a file of its own, to take to another campaign. */
import { z } from 'zod'
import { readExchange, writeExchange } from '../../core/exchange-file'
import { firstDuplicate } from '../../core/lists'
import { say } from '../../core/message'
import { ok, refuse, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import { visionIndexSchema, type VisionIndex } from './index-schema'

const FORMAT = {
  format: 'bivouac-vision-index',
  version: 1,
  knownBy: 'factions',
  notOne: say('vision.notAnIndex'),
}

export function writeIndexFile(factions: VisionIndex): string {
  return writeExchange(FORMAT, { factions })
}

export function readIndexFile(bytes: Uint8Array): Result<VisionIndex> {
  const json = readExchange(FORMAT, bytes)
  if (!json.ok) return json
  const file = validate(z.object({ factions: visionIndexSchema }), json.value)
  if (!file.ok) return file
  const twice = firstDuplicate(file.value.factions.map(({ id }) => id))
  return twice ? refuse('damage.idTwice', { id: twice }) : ok(file.value.factions)
}
