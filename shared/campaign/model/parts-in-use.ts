/** Which parts of the vocabulary a campaign uses. The window and the sheets show no others. */

import { LIMITS } from '../../core/limits'
import { unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { partsOfAction } from './actions'
import {
  concernsUnitsOrMarks,
  isForAUnit,
  isForTheMap,
  tracksNamedBy,
  type RuleLike,
} from './club-rules'
import { partsOfRow, partsOfTable, type DiceTable } from './dice-tables'
import { everyForce } from './forces'
import type { Campaign } from './schema'
import {
  everyRule,
  ownRules,
  settingsAt,
  tablesIn,
  type Settings,
  type SettingsChange,
} from './settings'
import {
  EXPERIENCE,
  isOnTheMap,
  POINTS,
  POOL,
  SUPPLY,
  trackOf,
  tracksInUse,
  ADDED_VALUE,
  type Track,
} from './tracks'

/** Whether a battle leaves losses, experience or marks on its units. */
export function marksUnits(settings: Partial<Settings>): boolean {
  const { recovery = 'all', experience = false } = settings
  return (
    experience || recovery !== 'all' || ownRules(settings).some(({ rule }) => isForAUnit(rule.on))
  )
}

/** Whether the campaign has rules of its own for units, or entries that only such rules explain. */
export const hasOwnArmyRules = memoized(
  ({ settings, tracks, actions, adjustments, rolls }: Campaign): boolean =>
    [...actions, ...everyTable({ settings })].some(({ of }) => !isOnTheMap(of)) ||
    tracks.some(({ of }) => of === 'unit') ||
    rolls.some(({ row, regionId }) => row && !regionId) ||
    adjustments.some(
      ({ change }) => (change.kind === 'action' && !change.regionId) || change.kind === 'mark',
    ) ||
    everyRule({ settings }).some(concernsUnitsOrMarks),
)

/** Whether the campaign has rules for forces or regions, or entries that only such rules explain. */
export const hasMapRules = memoized(
  ({ settings, tracks, actions, adjustments, rolls }: Campaign): boolean =>
    [...actions, ...tracks, ...everyTable({ settings })].some(({ of }) => isOnTheMap(of)) ||
    rolls.some(({ regionId }) => regionId) ||
    adjustments.some(
      ({ change }) => (change.kind === 'action' && change.regionId) || change.kind === 'mapMark',
    ) ||
    everyRule({ settings }).some(({ on }) => isForTheMap(on)),
)

function everyTable({ settings }: Pick<Campaign, 'settings'>): DiceTable[] {
  return settings.flatMap(({ values }) =>
    Object.values(values.tables ?? {}).flatMap((it) => it ?? []),
  )
}

/** Whether the campaign uses forces at all. Until it does, its map shows nothing of them. */
export function hasForces(campaign: Campaign): boolean {
  return everyForce(campaign).length > 0 || campaign.settings.some(({ values }) => values.orders)
}

/** Whether the next round opens with orders. */
export function takesOrders(campaign: Campaign): boolean {
  return campaign.map !== undefined && settingsAt(campaign, campaign.rounds.length + 1).orders
}

/** Whether there is anything to show of an army beyond its list. */
export function hasAftermath(campaign: Campaign): boolean {
  const isOn = ({ values }: SettingsChange): boolean =>
    marksUnits(values) || Boolean(values.supply) || Boolean(values.poolLimit)
  return campaign.settings.some(isOn) || hasOwnArmyRules(campaign)
}

/** Every rule, row of a table and action, with the copies that past rolls and actions keep. */
export function everyRuleLike(campaign: Campaign): RuleLike[] {
  return [
    ...everyRule(campaign),
    ...everyTable(campaign).flatMap(partsOfTable),
    ...campaign.actions.flatMap(partsOfAction),
    ...campaign.rolls.flatMap(({ row }) => (row ? partsOfRow(row) : [])),
    ...campaign.adjustments.flatMap(({ change }) =>
      change.kind === 'action' ? partsOfAction(change.action) : [],
    ),
  ]
}

/** Points, the campaign's own tracks, and the other built-in ones that it has a use for. */
export const everyTrack = memoized((campaign: Campaign): Track[] => {
  const values = campaign.settings.map((change) => change.values)
  const ids = [
    POINTS,
    ...tracksInUse(campaign).map(({ id }) => id),
    ...(values.some((it) => it.supply) ? [SUPPLY] : []),
    ...(values.some((it) => it.experience) ? [EXPERIENCE] : []),
    ...(values.some((it) => it.poolLimit) ? [POOL] : []),
    ...(values.some((it) => it.regionsScore) ? [ADDED_VALUE] : []),
    ...everyRuleLike(campaign).flatMap(tracksNamedBy),
    ...campaign.adjustments.flatMap(({ change }) =>
      change.kind === 'track' ? change.trackId : [],
    ),
  ]
  return unique(ids)
    .map((id) => trackOf(campaign, id))
    .filter(({ retired }) => !retired)
})

export function tracksOnTheMap(campaign: Campaign, holder: 'force' | 'region'): Track[] {
  return everyTrack(campaign).filter(({ of }) => of === holder)
}

export function unitTracks(campaign: Campaign): Track[] {
  return everyTrack(campaign).filter(({ of }) => of === 'unit')
}

/** The rules, tables and actions as they will stand once every dated change has been made. */
export function rulesToCome(campaign: Campaign): RuleLike[] {
  const settings = settingsAt(campaign, LIMITS.rounds)
  return [
    ...ownRules(settings).map(({ rule }) => rule),
    ...[...tablesIn(settings).values()].flatMap(partsOfTable),
    ...campaign.actions.flatMap(partsOfAction),
  ]
}

/** The built-in experience, if it is in use and is not yet among the campaign's own tracks. */
export function unlistedExperience(campaign: Campaign): Track | undefined {
  return everyTrack(campaign).find(
    (track) => track.id === EXPERIENCE && !campaign.tracks.includes(track),
  )
}

/** The tracks of a player and of their army, other than points and the limit of the pool. */
export function fundTracks(campaign: Campaign): Track[] {
  return everyTrack(campaign).filter(
    ({ id, of }) => (of === 'player' || of === 'army') && id !== POINTS && id !== POOL,
  )
}
