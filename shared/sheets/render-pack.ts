import { h, type VNode } from 'vue'
import type { Ledger } from '../campaign/file/history'
import type { Campaign } from '../campaign/model/schema'
import { playerView } from '../campaign/reports/player-view'
import { campsOnTheMap } from '../campaign/reports/side-report'
import { ok, present, refuse, type Result } from '../core/result'
import { createWords, type Words } from '../locales/words'
import ArmyCards from './ArmyCards.vue'
import BlankSheets from './BlankSheets.vue'
import CalendarSheet from './CalendarSheet.vue'
import MapSheet from './MapSheet.vue'
import RulesPack from './RulesPack.vue'
import CoverGuide from './cover/CoverGuide.vue'
import { type Progress, renderDocument } from './document'
import OrdersPack from './morale/OrdersPack.vue'
import VisionIndexSheet from './night/VisionIndexSheet.vue'
import type { Content, PackOptions } from './pack-options'
import { pageRules } from './page-style'
import { type PackContent, roundPack } from './round-pack'
import SideReportSheet from './SideReportSheet.vue'
import { paperStyles } from './styles/paper-styles'

export interface Pack {
  title: string
  html: string
}

export async function renderPack(
  { campaign, history }: Ledger,
  options: PackOptions,
  today: string,
  onProgress?: Progress,
): Promise<Result<Pack>> {
  const words = createWords(() => options.language)
  const content = packContent(campaign, options, words)
  if (!content.ok) return content
  const { title, sections, ...ownHeads } = content.value
  const stamp = words.t('pack.stamp', { date: words.date(today), revision: history.revision })
  const heads = { ...ownHeads, topLeft: campaign.name, bottomLeft: stamp }
  const styles = [...paperStyles(options.ink), pageRules(options.paper, heads)]
  return ok({ title, html: await renderDocument({ title, styles, sections }, words, onProgress) })
}

const BODIES: Record<Exclude<Content, 'round' | 'reports'>, (campaign: Campaign) => VNode> = {
  rules: (campaign) => h(RulesPack, { campaign }),
  cards: (campaign) => h(ArmyCards, { campaign }),
  calendar: (campaign) => h(CalendarSheet, { campaign }),
  map: (campaign) => h(MapSheet, { campaign: playerView(campaign), round: campaign.rounds.length }),
  orders: (campaign) => h(OrdersPack, { campaign }),
  cover: () => h(CoverGuide),
  visionInUse: (campaign) => h(VisionIndexSheet, { campaign, whole: false }),
  visionWhole: (campaign) => h(VisionIndexSheet, { campaign, whole: true }),
  blank: (campaign) => h(BlankSheets, { campaign }),
}

function packContent(campaign: Campaign, options: PackOptions, words: Words): Result<PackContent> {
  const { content } = options
  if (content === 'round') return roundPack(campaign, options, words)
  const name = words.t(
    content.startsWith('vision') ? 'screen.vision' : `sheets.contentOf.${content}`,
  )
  const sections =
    content === 'reports' ? sideReports(campaign, options) : [BODIES[content](campaign)]
  if (sections.length === 0) return refuse('sheets.nothingChosen')
  return ok({ title: `${campaign.name} – ${name}`, sections, topRight: name, namedPages: {} })
}

function sideReports(campaign: Campaign, { playerId }: PackOptions): VNode[] {
  return campsOnTheMap(campaign)
    .filter(({ members }) => !playerId || members.some(({ id }) => id === playerId))
    .map(({ members }) => h(SideReportSheet, { campaign, playerId: present(members[0]).id }))
}
