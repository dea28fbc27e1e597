/** A round's pack: its own pages, then each table's, then what goes to players or under scissors. */
import { h, type VNode } from 'vue'
import { RefereedBattle } from '../battle/battle'
import { musterFor } from '../campaign/armies/muster'
import {
  findRound,
  findTable,
  playerOf,
  seatsOf,
  type NumberedRound,
} from '../campaign/model/lookup'
import type { Battle, Campaign } from '../campaign/model/schema'
import { playerView } from '../campaign/reports/player-view'
import { hasTextToPrint, scenarioOf } from '../campaign/scenarios/scenarios'
import { unique } from '../core/lists'
import { SIDES } from '../core/pair'
import { ok, present, refuse, type Result } from '../core/result'
import PlayerNames from '../figures/PlayerNames.vue'
import type { Words } from '../locales/words'
import BriefingSheet from './BriefingSheet.vue'
import CoverGuide from './cover/CoverGuide.vue'
import MapSheet from './MapSheet.vue'
import { USUAL_PARTS, type PackOptions, type Part } from './pack-options'
import type { RunningHeads } from './page-style'
import PairingsSheet from './PairingsSheet.vue'
import PersonalLines from './PersonalLines.vue'
import RoundRules from './RoundRules.vue'
import { CONDITION_SHEETS, SCENARIO_SHEETS, type Sitting } from './scenario-sheets'
import SideArmies from './SideArmies.vue'
import StandingsSheet from './StandingsSheet.vue'
import { hasLists, headOf, pageName, sharedSheet, sheetOf, tableSheets } from './table-sheets'

/** What sets one document apart from another. */
export interface PackContent extends Pick<RunningHeads, 'topRight' | 'namedPages'> {
  title: string
  sections: VNode[]
}

export function roundPack(
  campaign: Campaign,
  options: PackOptions,
  words: Words,
): Result<PackContent> {
  const { t } = words
  const { round: number, table, parts = USUAL_PARTS } = options
  const found = findRound(campaign, number)
  if (!found.ok) return found
  const only = table === undefined ? undefined : findTable(campaign, number, table)
  if (only && !only.ok) return only
  const battles = only ? [only.value] : found.value.round.battles
  const sittings = battles.map((battle) => sittingOf(campaign, battle, number))

  const rules = parts.includes('referee') ? rulesOnce(sittings, parts) : []
  const sections = [
    ...(only ? rules : roundSheets(playerView(campaign, { round: number }), number, parts, rules)),
    ...tableSheets(sittings, parts, words),
    ...(parts.includes('cutOuts') ? cutOuts(sittings, t) : []),
    ...(parts.includes('lists') ? sittings.flatMap(fullLists) : []),
    ...(parts.includes('guide') ? coverGuide(sittings) : []),
    ...(parts.includes('briefings') ? sittings.flatMap(briefings) : []),
    ...(parts.includes('briefings') && !only ? privateLines(campaign, found.value) : []),
  ]
  if (sections.length === 0) return refuse('sheets.nothingChosen')
  const heads = battles.map(
    ({ table }) => [pageName(table), t('round.andTable', { round: number, table })] as const,
  )
  const title = t('pack.title', { name: campaign.name, round: number })
  return ok({
    title: table ? `${title} – ${t('round.tableNumber', { table })}` : title,
    sections,
    topRight: t('round.number', { round: number }),
    namedPages: Object.fromEntries(heads),
  })
}

function sittingOf(campaign: Campaign, battle: Battle, round: number): Sitting {
  const muster = musterFor(campaign, battle, round)
  return { campaign, battle, round, muster, refereed: new RefereedBattle(battle.scenario, muster) }
}

/** The rules come before the map, since short ones share the first page. */
function roundSheets(campaign: Campaign, round: number, parts: Part[], rules: VNode[]): VNode[] {
  const front = [
    ...(parts.includes('pairings') ? [h(PairingsSheet, { campaign, number: round })] : []),
    ...(parts.includes('standings') && round > 1
      ? [h(StandingsSheet, { campaign, round: round - 1 })]
      : []),
  ]
  const hasMap = parts.includes('map') && campaign.territories.length > 0
  return [
    ...sharedSheet(front),
    ...rules,
    ...(hasMap ? [h(MapSheet, { campaign, round: round - 1 })] : []),
  ]
}

function rulesOnce(sittings: Sitting[], parts: Part[]): VNode[] {
  const [first] = sittings
  if (!first) return []
  const { campaign, round } = first
  // The guide to area terrain starts with its rule.
  const conditions = unique(sittings.flatMap(({ muster }) => muster.conditions)).filter(
    (condition) => condition !== 'cover' || !parts.includes('guide'),
  )
  const hasRules =
    conditions.length > 0 ||
    sittings.some(({ battle }) => hasTextToPrint(scenarioOf(campaign, battle.scenario))) ||
    campaign.rounds[round - 1]?.chapterId
  return hasRules ? [h(RoundRules, { campaign, round, sittings, conditions })] : []
}

function cutOuts(sittings: Sitting[], t: Words['t']): VNode[] {
  return sharedSheet(
    sittings.flatMap(({ campaign, battle, muster }) =>
      [
        SCENARIO_SHEETS[scenarioOf(campaign, battle.scenario).kind],
        ...muster.conditions.map((each) => CONDITION_SHEETS[each]),
      ].flatMap(({ cutOuts }) =>
        cutOuts
          ? h('section', { class: 'scissors' }, [
              h('b', { class: 'for-table' }, t('round.tableNumber', { table: battle.table })),
              h(cutOuts, { muster }),
            ])
          : [],
      ),
    ),
  )
}

function fullLists(sitting: Sitting): VNode[] {
  const lists = SIDES.map((side) => h(SideArmies, { sitting, side, asListed: true }))
  return hasLists(sitting) ? sheetOf(sitting, [headOf(sitting), ...lists]) : []
}

/** One copy serves every table. */
function coverGuide(sittings: Sitting[]): VNode[] {
  return sittings.some(({ muster }) => muster.conditions.includes('cover')) ? [h(CoverGuide)] : []
}

function briefings({ campaign, battle, round }: Sitting): VNode[] {
  return seatsOf(battle).flatMap(({ playerId }, at) => {
    const view = playerView(campaign, { playerId, round })
    const seen = present(view.rounds[round - 1]?.battles.find(({ id }) => id === battle.id))
    const [sitting, seat] = [sittingOf(view, seen, round), present(seatsOf(seen)[at])]
    return sheetOf(sitting, [h('div', { class: 'handed' }, h(BriefingSheet, { sitting, seat }))])
  })
}

/** A player who has no table still gets what the organizer has written for them. */
function privateLines(campaign: Campaign, { round, number }: NumberedRound): VNode[] {
  const idle = [...round.byes, ...round.unpaired].map((id) => playerOf(campaign, id))
  return idle
    .filter(({ note }) => note)
    .map((player) =>
      h('article', { class: 'sheet' }, [
        h('header', { class: 'sheet-head' }, h('h1', h(PlayerNames, { players: [player] }))),
        h(PersonalLines, { campaign, player, round: number }),
      ]),
    )
}
