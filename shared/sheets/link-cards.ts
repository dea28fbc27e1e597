/** The players' private links, as cards. They are no part of any pack, since a pack gets passed around. */
import { h } from 'vue'
import type { Campaign } from '../campaign/model/schema'
import { createWords } from '../locales/words'
import { renderDocument } from './document'
import LinkCards from './LinkCards.vue'
import type { PackOptions } from './pack-options'
import { pageRules } from './page-style'
import type { Pack } from './render-pack'
import cardStyles from './styles/link-cards.css?raw'
import { paperStyles } from './styles/paper-styles'

export async function renderLinkCards(
  campaign: Campaign,
  links: { playerId: string; url: string }[],
  { language, paper, ink }: Pick<PackOptions, 'language' | 'paper' | 'ink'>,
): Promise<Pack> {
  const words = createWords(() => language)
  const name = words.t('phones.cards')
  const title = `${campaign.name} – ${name}`
  const heads = { topLeft: campaign.name, topRight: name, bottomLeft: '', namedPages: {} }
  const styles = [...paperStyles(ink), cardStyles, pageRules(paper, heads)]
  const sections = [h(LinkCards, { campaign, links })]
  return { title, html: await renderDocument({ title, styles, sections }, words) }
}
