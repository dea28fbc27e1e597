import { h } from 'vue'
import type { Ledger } from '../../campaign/file/history'
import { playerView } from '../../campaign/reports/player-view'
import type { Language } from '../../core/language'
import { createWords } from '../../locales/words'
import { renderDocument, type Progress } from '../document'
import type { ExportFormat } from '../pack-options'
import bulletinStyles from './bulletin.css?raw'
import BulletinArmies from './BulletinArmies.vue'
import BulletinFront from './BulletinFront.vue'
import BulletinRounds from './BulletinRounds.vue'
import BulletinRules from './BulletinRules.vue'
import { csvOf, markdownTable } from './markup'
import { standingsGrid } from './tables'
import { workbookOf } from './workbook'

/** The bulletin, the workbook, or the standings. */
export async function renderExport(
  { campaign: whole, history }: Ledger,
  { format, language }: { format: ExportFormat; language: Language },
  today: string,
  onProgress?: Progress,
): Promise<string | Uint8Array> {
  const campaign = playerView(whole)
  const words = createWords(() => language)
  if (format === 'xlsx') return workbookOf(campaign, words)
  if (format === 'csv') return csvOf(standingsGrid(campaign, words), language)
  if (format === 'md') return markdownTable(standingsGrid(campaign, words), words)
  const stamp = words.t('news.stamp', { date: words.date(today), revision: history.revision })
  const sections = [
    h(BulletinFront, { campaign, stamp }),
    h(BulletinArmies, { campaign }),
    h(BulletinRounds, { campaign }),
    h(BulletinRules, { campaign }),
    h('footer', words.t('app.unofficial')),
  ]
  return renderDocument(
    { title: campaign.name, styles: [bulletinStyles], sections },
    words,
    onProgress,
  )
}
