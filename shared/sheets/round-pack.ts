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
import { scenarioOf } from '../campaign/scenarios/scenarios'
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
import RefereeSheet from './RefereeSheet.vue'
import ResultSlip from './ResultSlip.vue'
import { CONDITION_SHEETS, SCENARIO_SHEETS, type Sitting } from './scenario-sheets'
import SideArmies from './SideArmies.vue'
import StandingsSheet from './StandingsSheet.vue'
import TableHead from './TableHead.vue'

/** What sets one document apart from another. */
export interface Layout extends Pick<RunningHeads, 'topRight' | 'namedPages'> {
  title: string
  sections: VNode[]
}

export function roundPack(campaign: Campaign, options: PackOptions, { t }: Words): Result<Layout> {
  const { round: number, table, parts = USUAL_PARTS } = options
  const found = findRound(campaign, number)
  if (!found.ok) return found
  const only = table === undefined ? undefined : findTable(campaign, number, table)
  if (only && !only.ok) return only
  const battles = only ? [only.value] : found.value.round.battles
  const sittings = battles.map((battle) => sittingOf(campaign, battle, number))

  const sections = [
    ...(only ? [] : roundSheets(playerView(campaign, { round: number }), number, parts)),
    ...sittings.flatMap((sitting) => tableSheets(sitting, parts)),
    ...(parts.includes('slip') && sittings.length > 0 ? [slips(sittings)] : []),
    ...(parts.includes('cutOuts') ? sittings.flatMap(cutOuts) : []),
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

const pageName = (table: number): string => `table-${table}`

function sheetOf({ battle }: Sitting, content: VNode[]): VNode[] {
  return content.length > 0
    ? [h('article', { class: 'sheet', style: { page: pageName(battle.table) } }, content)]
    : []
}

function roundSheets(campaign: Campaign, round: number, parts: Part[]): VNode[] {
  const front = [
    ...(parts.includes('pairings') ? [h(PairingsSheet, { campaign, number: round })] : []),
    ...(parts.includes('standings') && round > 1
      ? [h(StandingsSheet, { campaign, round: round - 1 })]
      : []),
  ]
  const hasMap = parts.includes('map') && campaign.territories.length > 0
  return [
    ...(front.length > 0 ? [h('article', { class: 'sheet' }, front)] : []),
    ...(hasMap ? [h(MapSheet, { campaign, round: round - 1 })] : []),
  ]
}

function tableSheets(sitting: Sitting, parts: Part[]): VNode[] {
  const { campaign, battle, round, muster } = sitting
  // An ordinary battle has no rules to print, and needs no page unless something is added to it.
  const additions = [
    battle.territoryId,
    campaign.rounds[round - 1]?.chapterId,
    ...muster.conditions,
  ]
  const isBare = scenarioOf(campaign, battle.scenario).nameOnly && !additions.some(Boolean)
  const hasLists = seatsOf(battle).some(({ rosterId }) => rosterId)
  const hasRules = parts.includes('referee') && !isBare
  const hasArmies = parts.includes('armies') && (hasLists || !isBare)
  return sheetOf(sitting, [
    ...(hasRules || hasArmies ? [h(TableHead, { campaign, battle, round })] : []),
    ...(hasRules ? [h(RefereeSheet, { sitting })] : []),
    ...(hasArmies ? SIDES.map((side) => h(SideArmies, { sitting, side })) : []),
  ])
}

/** Several to a page, and none on the back of a sheet that is kept. */
function slips(sittings: Sitting[]): VNode {
  return h(
    'article',
    { class: 'sheet' },
    sittings.map(({ campaign, battle, round }) => h(ResultSlip, { campaign, battle, round })),
  )
}

function cutOuts(sitting: Sitting): VNode[] {
  const { campaign, battle, muster } = sitting
  const ruleSets = [
    SCENARIO_SHEETS[scenarioOf(campaign, battle.scenario).kind],
    ...muster.conditions.map((each) => CONDITION_SHEETS[each]),
  ]
  return sheetOf(
    sitting,
    ruleSets.flatMap((sheets) =>
      sheets.cutOuts ? h('section', { class: 'scissors' }, h(sheets.cutOuts, { muster })) : [],
    ),
  )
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
