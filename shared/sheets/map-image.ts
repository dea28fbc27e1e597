/** The map as one reader may know it, as an SVG file that needs nothing else. */
import { h } from 'vue'
import { atlasOf } from '../campaign/map/regions'
import type { Campaign } from '../campaign/model/schema'
import { playerView } from '../campaign/reports/player-view'
import type { Language } from '../core/language'
import figureStyles from '../figures/figures.css?raw'
import CampaignMap from '../figures/map/CampaignMap.vue'
import { frameOfMap } from '../figures/map/map-layout'
import mapStyles from '../figures/map/map.css?raw'
import { createWords } from '../locales/words'
import { renderMarkup } from './document'
import { fontFacesFor, SERIF } from './fonts'

const OWN_STYLES = `svg { font-family: 'Source Sans 3', system-ui, sans-serif; }`

export async function renderMapImage(
  whole: Campaign,
  playerId: string | undefined,
  language: Language,
): Promise<string | undefined> {
  const campaign = playerView(whole, { playerId })
  const atlas = atlasOf(campaign)
  if (!atlas) return undefined
  const map = h(CampaignMap, { campaign, atlas, stakesOf: campaign.rounds.length })
  const words = createWords(() => language)
  const drawn = await renderMarkup(map, words)
  const frame = frameOfMap(atlas).slice(2)
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${frame.join(' ')}">
<style><![CDATA[${[await fontFacesFor(drawn, SERIF), OWN_STYLES, figureStyles, mapStyles].join('\n')}]]></style>
${drawn}
</svg>`
}
