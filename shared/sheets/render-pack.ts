import { h } from 'vue'
import type { Ledger } from '../campaign/history'
import { findRound } from '../campaign/lookup'
import { ok, type Result } from '../core/result'
import { createWords } from '../locales/words'
import { renderDocument } from './document'
import type { PackOptions } from './pack-options'
import RoundPack from './RoundPack.vue'

export interface Pack {
  title: string
  html: string
}

/** The referee's pack for a round: its pairings, then each table's rules, armies and slip. */
export async function renderPack(
  { campaign, history }: Ledger,
  options: PackOptions,
  today: string,
): Promise<Result<Pack>> {
  const found = findRound(campaign, options.round)
  if (!found.ok) return found
  const { round, number } = found.value
  const words = createWords(() => options.language)
  const { t } = words

  const title = t('pack.title', { name: campaign.name, round: number })
  const tables = round.battles.map(({ table }): [string, string] => [
    `table-${table}`,
    t('round.andTable', { round: number, table }),
  ])
  const heads = {
    topLeft: campaign.name,
    topRight: t('round.number', { round: number }),
    bottomLeft: t('pack.stamp', { date: words.date(today), revision: history.revision }),
    namedPages: Object.fromEntries(tables),
  }
  const body = h(RoundPack, { campaign, round, number })
  return ok({
    title,
    html: await renderDocument({ title, paper: options.paper, heads, body }, words),
  })
}
