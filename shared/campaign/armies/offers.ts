/** What a player can choose to do today: roll on a table, or take an action. */

import { memoized } from '../../core/memo'
import { isCalled } from '../../core/wording'
import type { StoredAction } from '../model/actions'
import type { Adjusted } from '../model/aftermath-facts'
import { tablesNamedBy } from '../model/club-rules'
import { type DiceTable, markOf, type TableHolder } from '../model/dice-tables'
import { everyListing } from '../model/lookup'
import { firstOpenRound } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { settingsAt, tablesInUse } from '../model/settings'
import { POOL } from '../model/tracks'
import { holdersAt } from '../progress/attendees'
import { momentIn, sceneOnTheMap } from '../progress/map-scenes'
import type { Subject } from '../progress/register'
import { rulesInForce } from '../progress/rules-in-force'
import { conditionsTest, costOfAction, type Occasion } from '../progress/run-rule'
import { roundInPlay } from '../progress/runner'
import { stateAfter, wholeFold } from '../progress/state'

export interface Offer {
  action: StoredAction
  cost: number
  /** What the player has in the track that pays for it. */
  funds: number
  /** Whether its conditions hold. */
  isOpen: boolean
}

/** What rules would read today of an army, or of one of its units, forces or regions. */
export function occasionToday(
  campaign: Campaign,
  { armyId, unitId, forceId, regionId }: Subject,
): Occasion {
  const leader = campaign.players.find((player) => player.armyId === armyId)
  const holders = { ...(leader && holdersAt(campaign, leader, Infinity)), army: armyId }
  const [{ runner }, now] = [wholeFold(campaign), today(campaign)]
  if (regionId) {
    const onTheMap = { ...holders, force: forceId, region: regionId }
    return sceneOnTheMap(runner, momentIn(campaign, now, 'end'), onTheMap, '').occasion
  }
  const listed = unitId ? everyListing(campaign, armyId).get(unitId) : undefined
  return runner.sceneFor(now, { ...holders, unit: unitId }, '', { listed }).occasion
}

const today = memoized((campaign: Campaign) =>
  roundInPlay(campaign, Math.max(campaign.rounds.length, 1)),
)

export function offersFor(campaign: Campaign, subject: Subject): Offer[] {
  const actions = campaign.actions.filter(({ of }) => of === holderOf(subject))
  const occasion = actions.length > 0 ? occasionToday(campaign, subject) : undefined
  if (!occasion) return []
  const isDead = occasion.marks?.().some(({ effect }) => effect === 'death')
  return actions.map((action) => ({
    action,
    cost: costOfAction(action, occasion),
    funds: action.cost ? occasion.valueOf(action.cost.track) : 0,
    // Only an action that removes marks, and so may bring it back, is open to a dead unit.
    isOpen:
      conditionsTest(action)(occasion) && (!isDead || action.then.some((it) => it.removeMarks)),
  }))
}

/** The tables that can be rolled on at will, with first those for which no rule ever asks. */
export function tablesFor(
  campaign: Campaign,
  of: TableHolder,
): { id: string; table: DiceTable; isAskedFor: boolean }[] {
  const settings = settingsAt(campaign, firstOpenRound(campaign))
  const askedFor = Object.values(rulesInForce(settings))
    .flat()
    .flatMap(({ rule }) => tablesNamedBy(rule))
  return tablesInUse(settings)
    .filter(({ table }) => table.of === of)
    .map((it) => ({ ...it, isAskedFor: askedFor.includes(it.id) }))
    .sort((a, b) => Number(a.isAskedFor) - Number(b.isAskedFor))
}

export function holderOf({ unitId, forceId, regionId }: Subject): TableHolder {
  if (forceId ?? regionId) return forceId ? 'force' : 'region'
  return unitId === undefined ? 'army' : 'unit'
}

/** Reads "Name" or "Name: text". The name of a table's row gives that row's mark. */
export function typedMark(campaign: Campaign, subject: Subject, typed: string): Adjusted<'mark'> {
  for (const { id, table } of tablesFor(campaign, holderOf(subject))) {
    const row = table.rows.find(({ name, mark }) => mark && isCalled(name, typed))
    if (row) return { kind: 'mark', ...subject, mark: markOf(row), table: id }
  }
  const [, name = typed, text] = /^([^:]+?)\s*:\s+(.+)$/.exec(typed) ?? []
  return { kind: 'mark', ...subject, mark: markOf({ name, text }) }
}

/** The most that an army's list may cost, where it is a pool; 0 where it is not. */
export function poolLimitOf(campaign: Campaign, armyId: string, round: number): number {
  const { poolLimit } = settingsAt(campaign, round)
  return poolLimit && poolLimit + stateAfter(campaign).balanceOf(POOL, armyId)
}
