import { isRecord, parseJson } from '../core/json'
import type { Language } from '../core/language'
import { LIMITS } from '../core/limits'
import { say } from '../core/message'
import { allOf, ok, refuse, type Result } from '../core/result'
import { decodeText } from '../core/text'
import { validate } from '../core/validate'
import { isBattleScribe, readBattleScribe } from './formats/battlescribe'
import { parseRosterXml } from './formats/battlescribe-xml'
import { isOwbJson, readOwbJson } from './formats/owb-json'
import { isZip, unzipList } from './formats/zip'
import { armyListSchema, LIST_TOO_LARGE, type ArmyList } from './roster'

/**
 * Reads the army lists in a file. The format is told from the content, since
 * extensions lie. `language` picks the names where a builder gives several.
 */
export function readLists(bytes: Uint8Array, language: Language): Result<ArmyList[]> {
  if (bytes.length > LIMITS.listBytes) return { ok: false, refusal: LIST_TOO_LARGE }
  const content = isZip(bytes) ? unzipList(bytes) : ok(bytes)
  if (!content.ok) return content
  const lists = readText(decodeText(content.value), language)
  return lists.ok ? allOf(lists.value.map(checked)) : lists
}

function readText(text: string, language: Language): Result<ArmyList[]> {
  if (text.trim() === '') return refuse('input.emptyFile')
  if (/^\s*</.test(text)) {
    const tree = parseRosterXml(text)
    return tree.ok ? readBattleScribe(tree.value) : tree
  }
  if (/^\s*(\{|\[\s*[[{\]])/.test(text)) {
    const json = parseJson(text)
    return json.ok ? readJson(json.value, language) : json
  }
  return refuse('list.unknownFormat')
}

function readJson(json: unknown, language: Language): Result<ArmyList[]> {
  if (isBattleScribe(json)) return readBattleScribe(json)
  if (isOwbJson(json)) return readOwbJson(json, language)
  if (isRecord(json) && json.format === 'bivouac') return refuse('list.isACampaign')
  return refuse('list.unknownFormat')
}

/** Holds every format to the same limits, and adds the warnings that any list may earn. */
function checked(list: ArmyList): Result<ArmyList> {
  const { units, points, limit } = list
  if (units.length > LIMITS.unitsPerRoster) {
    return refuse('list.tooManyUnits', { found: units.length, limit: LIMITS.unitsPerRoster })
  }
  const warnings = [...list.warnings]
  if (units.length === 0) warnings.push(say('list.noUnits'))
  if (points !== null && limit !== undefined && points > limit) {
    warnings.push(say('list.overItsLimit', { points, limit }))
  }
  return validate(armyListSchema, { ...list, warnings })
}
