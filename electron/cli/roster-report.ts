import { say, type Message } from '../../shared/core/message'
import { factionName } from '../../shared/figures/faction-name'
import { countModels, type ArmyList } from '../../shared/rosters/roster'
import { DEFAULT_VISION_INDEX } from '../../shared/rules/night/default-index'
import { findFaction, visionOf } from '../../shared/rules/night/vision'
import { table, words, type Report } from './terminal'

const { t, tell } = words

export function reportLists(lists: ArmyList[]): Report {
  return { text: lists.map(asText).join('\n\n'), json: { rosters: lists.map(asJson) } }
}

function asJson(list: ArmyList): object {
  const { name, faction, points, format } = list
  const units = list.units.map((unit) => ({
    name: unit.name,
    models: unit.models,
    points: unit.points,
    mount: unit.mount ?? null,
    vision: visionOf(unit, { faction, visionIndex: DEFAULT_VISION_INDEX, betterOfBoth: false })
      .vision,
    category: unit.category ?? null,
    general: unit.general ?? false,
    options: unit.options,
    division: unit.chain?.division ?? null,
    brigade: unit.chain?.brigade ?? null,
  }))
  return { name, faction, points, format, units, warnings: warningsOf(list).map(tell) }
}

function asText(list: ArmyList): string {
  const heading = [
    list.name,
    list.faction && factionName(list.faction, words.language),
    list.points === null ? t('roster.noPoints') : t('count.points', { count: list.points }),
    t('count.units', { count: list.units.length }),
    t('count.models', { count: countModels(list.units) }),
  ]
  const headers = [t('roster.unit'), t('roster.models'), t('roster.points'), t('roster.mount')]
  const rows = list.units.map((unit) => [
    unit.name,
    unit.models,
    unit.points ?? '',
    unit.mount ?? '',
  ])
  const warnings = warningsOf(list).map((warning) => `! ${tell(warning)}`)
  return [heading.filter(Boolean).join(' · '), table(headers, rows), ...warnings].join('\n')
}

/** The vision index is the Old World's, so only there is an unknown faction worth a word. */
export function warningsOf({ warnings, unread = [], system, faction }: ArmyList): Message[] {
  const unknown =
    /old.world/i.test(system ?? '') && !findFaction(faction ?? '', DEFAULT_VISION_INDEX)
  const lines = unread.map((line) => say('list.unreadLine', line))
  return [...warnings, ...lines, ...(unknown ? [say('vision.unknownFaction')] : [])]
}
