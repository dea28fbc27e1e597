/** The facts that are entered between games, in the order of their entry. */

import type { Adjustment, TableRoll } from '../model/aftermath-facts'
import { numberIn } from '../model/ids'
import type { Campaign } from '../model/schema'
import { everyRule } from '../model/settings'
import { unitsCarriedOver, type CarriedOver } from './new-lists'

export type EnteredFact = { id: string; round: number; armyId?: string; after?: string | null } & (
  { adjustment: Adjustment } | { roll: TableRoll } | CarriedOver
)

/** Ids are given out in order, so they tell the order of entry. */
export function enteredFacts(campaign: Campaign, withUnits: boolean): EnteredFact[] {
  const adjustments = campaign.adjustments.map((adjustment) => {
    const { id, round, after, change } = adjustment
    return { id, round, after, armyId: 'armyId' in change ? change.armyId : undefined, adjustment }
  })
  const rolls = withUnits
    ? campaign.rolls.map((roll) => ({
        id: roll.id,
        round: roll.round,
        after: roll.after,
        armyId: roll.armyId,
        roll,
      }))
    : []
  const lists =
    withUnits && everyRule(campaign).some(({ on }) => on === 'list')
      ? unitsCarriedOver(campaign)
      : []
  return [...adjustments, ...rolls, ...lists].sort((a, b) => numberIn(a.id) - numberIn(b.id))
}

/** A force's action is one of its orders, and comes as its round opens. */
export function isAnOrder(fact: EnteredFact): boolean {
  const change = 'adjustment' in fact ? fact.adjustment.change : undefined
  return change?.kind === 'action' && change.forceId !== undefined
}
