import { h, type VNode } from 'vue'
import type { Ledger } from '../campaign/history'
import { findRound } from '../campaign/lookup'
import type { Campaign } from '../campaign/schema'
import { ok, type Result } from '../core/result'
import { createWords, type Words } from '../locales/words'
import { renderDocument } from './document'
import VisionIndexSheet from './night/VisionIndexSheet.vue'
import type { PackOptions } from './pack-options'
import type { RunningHeads } from './page-style'
import RoundPack from './RoundPack.vue'

export interface Pack {
  title: string
  html: string
}

/** What sets one document apart from another. */
interface Layout extends Pick<RunningHeads, 'topRight' | 'namedPages'> {
  title: string
  body: VNode
}

export async function renderPack(
  { campaign, history }: Ledger,
  options: PackOptions,
  today: string,
): Promise<Result<Pack>> {
  const words = createWords(() => options.language)
  const { content, round, paper } = options
  const layout =
    content === 'round'
      ? roundPack(campaign, round, words)
      : visionIndex(campaign, content === 'visionWhole', words)
  if (!layout.ok) return layout
  const { title, body, ...ownHeads } = layout.value
  const stamp = words.t('pack.stamp', { date: words.date(today), revision: history.revision })
  const heads = { ...ownHeads, topLeft: campaign.name, bottomLeft: stamp }
  return ok({ title, html: await renderDocument({ title, paper, heads, body }, words) })
}

/** The referee's pack: a round's pairings, then each table's rules, armies and slip. */
function roundPack(campaign: Campaign, number: number, { t }: Words): Result<Layout> {
  const found = findRound(campaign, number)
  if (!found.ok) return found
  const { round } = found.value
  const tables = round.battles.map(({ table }): [string, string] => [
    `table-${table}`,
    t('round.andTable', { round: number, table }),
  ])
  return ok({
    title: t('pack.title', { name: campaign.name, round: number }),
    body: h(RoundPack, { campaign, round, number }),
    topRight: t('round.number', { round: number }),
    namedPages: Object.fromEntries(tables),
  })
}

function visionIndex(campaign: Campaign, whole: boolean, { t }: Words): Result<Layout> {
  return ok({
    title: `${campaign.name} – ${t('screen.vision')}`,
    body: h(VisionIndexSheet, { campaign, whole }),
    topRight: t('screen.vision'),
    namedPages: {},
  })
}
