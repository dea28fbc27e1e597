import { z } from 'zod'
import { hasAnyList } from '../campaign/armies/list-state'
import { activePlayers, allBattles } from '../campaign/model/lookup'
import { hasAftermath, hasForces } from '../campaign/model/parts-in-use'
import type { Campaign } from '../campaign/model/schema'
import { isRefereed } from '../campaign/scenarios/references'
import { LANGUAGES } from '../locales/languages'

export const PAPERS = ['a4', 'letter'] as const
export type Paper = (typeof PAPERS)[number]

export const INKS = ['colour', 'saving'] as const

/** A round's pack, and the documents that belong to no round. */
export const CONTENTS = [
  'round',
  'rules',
  'cards',
  'calendar',
  'map',
  'reports',
  'orders',
  'cover',
  'visionInUse',
  'visionWhole',
  'blank',
] as const
export type Content = (typeof CONTENTS)[number]

export function contentsOf(campaign: Campaign): Content[] {
  const { ruleSets, territories } = campaign
  const inUse: Partial<Record<Content, boolean>> = {
    cards: hasAftermath(campaign) && activePlayers(campaign).length > 0,
    map: territories.length > 0,
    reports: hasForces(campaign) && activePlayers(campaign).length > 0,
    orders: ruleSets.includes('morale'),
    cover: ruleSets.includes('cover'),
    visionInUse: ruleSets.includes('night'),
    visionWhole: ruleSets.includes('night'),
  }
  return CONTENTS.filter((content) => inUse[content] ?? true)
}

const ROUND_PARTS = ['pairings', 'standings', 'map'] as const
const TABLE_PARTS = ['referee', 'armies', 'slip', 'cutOuts', 'guide', 'lists', 'briefings'] as const
export const PARTS = [...ROUND_PARTS, ...TABLE_PARTS] as const
export type Part = (typeof PARTS)[number]
export const USUAL_PARTS = PARTS.filter((part) => part !== 'briefings' && part !== 'lists')

export function partsOf(campaign: Campaign, oneTable: boolean): Part[] {
  const { ruleSets, territories, armies, scenarios, story } = campaign
  const hasLists = hasAnyList(armies)
  const refereed = isRefereed(campaign)
  const hasBriefings = story.length > 0 || scenarios.some((it) => it.nameOnly && it.briefing)
  const hasTerrain = allBattles(campaign).some(({ battle }) => battle.board)
  const inUse: Partial<Record<Part, boolean>> = {
    map: territories.length > 0,
    referee: refereed || hasBriefings || hasTerrain,
    armies: refereed || hasLists,
    cutOuts: refereed,
    guide: ruleSets.includes('cover'),
    lists: hasLists,
  }
  return (oneTable ? TABLE_PARTS : PARTS).filter((part) => inUse[part] ?? true)
}

export const packOptionsSchema = z.object({
  content: z.enum(CONTENTS),
  round: z.int(),
  /** Only this table's parts. */
  table: z.int().optional(),
  /** Of the private reports, only that of this player's side. */
  playerId: z.string().max(100).optional(),
  parts: z.array(z.enum(PARTS)).optional(),
  paper: z.enum(PAPERS),
  ink: z.enum(INKS).optional(),
  language: z.enum(LANGUAGES),
})
export type PackOptions = z.infer<typeof packOptionsSchema>

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PA', 'PR']

/** Paper goes by the region, and not by the language: many people in Europe read American English. */
export function usualPaper(country: string): Paper {
  return LETTER_COUNTRIES.includes(country) ? 'letter' : 'a4'
}

export const EXPORTS = ['html', 'xlsx', 'csv', 'md'] as const
export type ExportFormat = (typeof EXPORTS)[number]
