/** Old World Builder's JSON: one list, a bare array of lists, or the `{lists}` of a backup. */
import { isRecord } from '../../core/json'
import type { Language } from '../../core/language'
import { sum, unique } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { allOf, ok, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import type { Draft } from '../finish'
import { catalogueLabel, label } from '../label'
import { KNOWN_CATEGORIES, sumPoints } from '../roster'
import type { KnownCategory, ListedUnit } from '../roster'
import { holdsCharacters } from '../sections'
import {
  activeOptions,
  baseSize,
  chosen,
  commandGroup,
  isTaken,
  itemsOf,
  selectedItems,
  stackSize,
  unitPoints,
  type OwbContext,
} from './owb-points'
import { owbListSchema, type OwbEntry, type OwbList, type OwbUnit } from './owb-schema'

interface Named {
  name_en: string | undefined
  name_fr: string | undefined
}

export function isOwbJson(json: unknown): boolean {
  return listsIn(json).some(
    (list) =>
      isRecord(list) &&
      typeof list.army === 'string' &&
      KNOWN_CATEGORIES.some((section) => section in list),
  )
}

export function readOwbJson(json: unknown, language: Language): Result<Draft[]> {
  const lists = allOf(listsIn(json).map((list) => validate(owbListSchema, list)))
  return lists.ok ? ok(lists.value.map((list) => readList(list, language))) : lists
}

function listsIn(json: unknown): unknown[] {
  const found = isRecord(json) && Array.isArray(json.lists) ? json.lists : json
  return [found].flat().filter((list) => !(isRecord(list) && list.type === 'folder'))
}

function readList(list: OwbList, language: Language): Draft {
  const units = KNOWN_CATEGORIES.flatMap((category) =>
    list[category].map((unit) => readUnit(unit, category, list, language)),
  )
  return {
    format: 'owb-json',
    system: label(list.game),
    name: list.name,
    faction: list.army,
    stated: sumPoints(units),
    limit: list.points || undefined,
    units,
  }
}

function readUnit(
  unit: OwbUnit,
  category: KnownCategory,
  list: OwbList,
  language: Language,
): ListedUnit {
  const character = [category, unit.unitType].some(holdsCharacters)
  const context = { composition: list.armyComposition, character }
  const name = label(unit.name) ?? nameIn(language, unit)
  const catalogueName = catalogueLabel(unit.name_en)
  const mount = chosen(unit, unit.mounts).find((entry) => !/^on foot\b/i.test(entry.name_en ?? ''))
  return {
    name,
    catalogueName: catalogueName === name ? undefined : catalogueName,
    builderId: unit.id,
    category,
    faction: unit.army === list.army ? undefined : label(unit.army),
    models: countModels(unit),
    points: withoutNoise(unitPoints(unit, context)),
    mount: mount && nameIn(language, mount),
    character: character || undefined,
    general: (character && commandGroup(unit).some(isGeneral)) || undefined,
    options: describeOptions(unit, context, language),
    keywords: keywordsOf(unit, context),
  }
}

function nameIn(language: Language, entry: Named): string {
  const french = catalogueLabel(entry.name_fr)
  const english = catalogueLabel(entry.name_en)
  return (language === 'fr' ? (french ?? english) : (english ?? french)) ?? '?'
}

function isGeneral(entry: OwbEntry): boolean {
  return catalogueLabel(entry.name_en) === 'General'
}

function countModels(unit: OwbUnit): number {
  const detached = sum(unit.detachments.map((detachment) => detachment.strength ?? 0))
  return unit.detachmentsInUnitStr ? detached || 1 : baseSize(unit) + detached
}

function takenOptions(unit: OwbUnit, context: OwbContext): OwbEntry[] {
  return unit.options.filter((option) =>
    option.stackable ? stackSize(option) > 0 : isTaken(option, unit, context),
  )
}

function describeOptions(unit: OwbUnit, context: OwbContext, language: Language): string[] {
  const counted = (count: number | undefined, entry: Named): string =>
    count && count > 1 ? `${count} × ${nameIn(language, entry)}` : nameIn(language, entry)
  const describe = (entry: OwbEntry): string => {
    const name = counted(entry.stackable ? stackSize(entry) : 1, entry)
    const details = [...activeOptions(entry), ...itemsOf(entry)].map((it) => nameIn(language, it))
    return details.length > 0 ? `${name} (${details.join(', ')})` : name
  }
  return [
    ...unit.detachments.map((detachment) => counted(detachment.strength, detachment)),
    ...chosen(unit, [...unit.equipment, ...unit.armor]).map(describe),
    ...takenOptions(unit, context).map(describe),
    ...commandGroup(unit)
      .filter((entry) => !isGeneral(entry))
      .map(describe),
    ...chosen(unit, unit.mounts)
      .flatMap(activeOptions)
      .map((option) => nameIn(language, option)),
    ...selectedItems(unit).map((item) => counted(item.amount, item)),
  ]
}

/** Always in English, so that a guess does not depend on the language of the import. */
function keywordsOf(unit: OwbUnit, context: OwbContext): string[] {
  const options = takenOptions(unit, context).flatMap((each) => [each, ...activeOptions(each)])
  const rules = [unit.specialRules, ...options].flatMap((entry) => entry?.name_en?.split(',') ?? [])
  return unique(rules.flatMap((rule) => catalogueLabel(rule) ?? []))
}
