import { rosterAt } from '../campaign/model/lookup'
import type { Campaign, Side, Unit } from '../campaign/model/schema'
import type { Words } from '../locales/words'
import { countModels, isKnownCategory, withDistinctNames, type ArmyList } from '../rosters/roster'
import { factionName } from './faction-name'

export function categoryName(category: string | undefined, { t }: Words): string {
  if (category === undefined) return t('category.none')
  return isKnownCategory(category) ? t(`category.${category}`) : category
}

/** What a list is called where there is room for one short name. */
export function armyName(list: ArmyList | undefined, words: Words): string {
  if (!list) return words.t('roster.none')
  return list.faction
    ? factionName(list.faction, words.language)
    : (list.name ?? words.t('roster.untitled'))
}

export function armiesOn(campaign: Campaign, side: Side, words: Words): string {
  return words.list(side.seats.map((seat) => armyName(rosterAt(campaign, seat), words)))
}

/** "Dark Elves · 1998 pts · 10 units · 60 models" */
export function listSummary(list: ArmyList, { t, language }: Words): string {
  return [
    ...(list.faction ? [factionName(list.faction, language)] : []),
    list.points === null ? t('roster.noPoints') : t('count.points', { count: list.points }),
    t('count.units', { count: list.units.length }),
    t('count.models', { count: countModels(list.units) }),
  ].join(' · ')
}

export function unitDetails(unit: Unit, roster: Unit[], { t }: Words): string {
  const host = withDistinctNames(roster).find(({ id }) => id === unit.attachedTo)
  const joins = host ? t('roster.joined', { name: host.name }) : []
  return [joins, unit.mount ?? [], unit.options].flat().join(', ')
}
