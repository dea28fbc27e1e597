/** The window's screens. They stand apart from `api.ts`, whose schemas the page need not load. */
import { hasTerritories } from './campaign/map/holdings'
import { everyRuleLike, takesOrders } from './campaign/model/parts-in-use'
import type { Campaign } from './campaign/model/schema'
import { isRefereed } from './campaign/scenarios/references'

export const SCREEN_GROUPS = {
  campaign: ['overview', 'players', 'rounds', 'standings', 'map', 'scenarios', 'settings'],
  table: ['sheets', 'phones', 'desk', 'board'],
  reference: ['reference', 'vision'],
} as const
export const SCREENS = Object.values(SCREEN_GROUPS).flat()
export type Screen = (typeof SCREENS)[number]

/** A screen that the campaign has no use for is not shown. */
export function screensOf(campaign: Campaign): Screen[] {
  const { ruleSets, layouts } = campaign
  const desk = isRefereed(campaign)
  const inUse: Partial<Record<Screen, boolean>> = {
    vision: ruleSets.includes('night'),
    map: hasTerritories(campaign),
    desk,
    board: desk || layouts.length > 0,
    reference: desk || everyRuleLike(campaign).length > 0 || takesOrders(campaign),
  }
  return SCREENS.filter((screen) => inUse[screen] ?? true)
}
