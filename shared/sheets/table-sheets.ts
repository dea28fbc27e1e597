/** Each table's own sheet, and where its result slip goes. */
import { h, type VNode } from 'vue'
import { placeOf, seatsOf } from '../campaign/model/lookup'
import { marksUnits } from '../campaign/model/parts-in-use'
import { settingsAt } from '../campaign/model/settings'
import { boardOf } from '../campaign/rounds/boards'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { SIDES } from '../core/pair'
import type { Words } from '../locales/words'
import type { Part } from './pack-options'
import RefereeSheet from './RefereeSheet.vue'
import ResultSlip from './ResultSlip.vue'
import { CONDITION_SHEETS, type Sitting } from './scenario-sheets'
import SideArmies from './SideArmies.vue'
import TableHead from './TableHead.vue'
import TableUnits from './TableUnits.vue'

/**
 * A table that has rules to follow gets a sheet, with its slip on it unless terrain or a condition's
 * tables have taken the room. The other slips share pages.
 */
export function tableSheets(sittings: Sitting[], parts: Part[], words: Words): VNode[] {
  const tables = sittings.map((sitting) => {
    const inPlay = [...rollsOf(sitting, parts), ...moraleTracksOf(sitting, parts)]
    const slip = slipOf(sitting, parts, words)
    const hasRoom = inPlay.length > 0 && !hasTerrainOrTables(sitting)
    return { sitting, own: hasRoom ? [...inPlay, ...slip] : inPlay, shared: hasRoom ? [] : slip }
  })
  return [
    ...tables.flatMap(({ sitting, own }) =>
      own.length > 0 ? sheetOf(sitting, [headOf(sitting), ...own]) : [],
    ),
    ...sharedSheet(tables.flatMap(({ shared }) => shared)),
  ]
}

export const pageName = (table: number): string => `table-${table}`

export function sheetOf({ battle }: Sitting, content: VNode[]): VNode[] {
  return content.length > 0
    ? [h('article', { class: 'sheet', style: { page: pageName(battle.table) } }, content)]
    : []
}

export function sharedSheet(content: VNode[]): VNode[] {
  return content.length > 0 ? [h('article', { class: 'sheet' }, content)] : []
}

export function hasLists({ battle }: Sitting): boolean {
  return seatsOf(battle).some(({ rosterId }) => rosterId)
}

export function headOf({ campaign, battle, round }: Sitting): VNode {
  return h(TableHead, { campaign, battle, round })
}

function isOrdinary({ campaign, battle }: Sitting): boolean {
  return scenarioOf(campaign, battle.scenario).nameOnly ?? false
}

function hasTerrainOrTables({ battle, muster, refereed }: Sitting): boolean {
  return (
    boardOf(battle, refereed).pieces.length > 0 ||
    muster.conditions.some((each) => CONDITION_SHEETS[each].workedOut)
  )
}

function rollsOf(sitting: Sitting, parts: Part[]): VNode[] {
  const hasAny = !isOrdinary(sitting) || hasTerrainOrTables(sitting)
  return parts.includes('referee') && hasAny ? [h(RefereeSheet, { sitting })] : []
}

function moraleTracksOf(sitting: Sitting, parts: Part[]): VNode[] {
  const isWanted = parts.includes('armies') && sitting.muster.conditions.includes('morale')
  return isWanted ? SIDES.map((side) => h(SideArmies, { sitting, side })) : []
}

function listsUnits(sitting: Sitting, parts: Part[]): boolean {
  const settings = settingsAt(sitting.campaign, sitting.round)
  const isAskedFor =
    parts.includes('slip') && hasLists(sitting) && (marksUnits(settings) || settings.poolLimit > 0)
  // With morale, the orders of battle already list the units.
  const isWanted =
    parts.includes('armies') &&
    !sitting.muster.conditions.includes('morale') &&
    (hasLists(sitting) || !isOrdinary(sitting))
  return isAskedFor || isWanted
}

function slipOf(sitting: Sitting, parts: Part[], { tell }: Words): VNode[] {
  const { campaign, battle, round } = sitting
  const units = listsUnits(sitting, parts) ? [h(TableUnits, { sitting })] : []
  if (parts.includes('slip')) return [h(ResultSlip, { campaign, battle, round }, () => units)]
  return units.map((grid) =>
    h('section', { class: 'slip' }, [h('b', tell(placeOf(battle, round))), grid]),
  )
}
