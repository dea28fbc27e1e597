import { createSSRApp, h, type VNode } from 'vue'
import { renderToString } from 'vue/server-renderer'
import campaignStyles from '../figures/campaign.css?raw'
import figureStyles from '../figures/figures.css?raw'
import mapStyles from '../figures/map/map.css?raw'
import tableStyles from '../figures/table/table.css?raw'
import { WORDS } from '../figures/use-words'
import type { Words } from '../locales/words'
import { fontFacesFor } from './fonts'

const CONTENT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"

export interface SheetDocument {
  title: string
  styles: string[]
  /** The sections are rendered one at a time, so that a long job can be followed and stopped. */
  sections: VNode[]
}

/** A callback that is told the share of the work that is done. It throws to stop the work. */
export type Progress = (share: number) => Promise<void>

/** `idPrefix` keeps apart the ids of pieces that are rendered separately for one document. */
export function renderMarkup(node: VNode, words: Words, idPrefix = ''): Promise<string> {
  const app = createSSRApp(() => node).provide(WORDS, words)
  app.config.idPrefix = idPrefix
  return renderToString(app)
}

/** One self-contained HTML file: no script, no request, every text escaped by Vue. */
export async function renderDocument(
  sheet: SheetDocument,
  words: Words,
  onProgress?: Progress,
): Promise<string> {
  const body: string[] = []
  for (const [at, section] of sheet.sections.entries()) {
    await onProgress?.(at / sheet.sections.length)
    body.push(await renderMarkup(section, words, `s${at}`))
  }
  const fonts = await fontFacesFor([sheet.title, ...body].join())
  const styles = [fonts, figureStyles, campaignStyles, mapStyles, tableStyles, ...sheet.styles]
  return `<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
${await renderMarkup(h('title', sheet.title), words)}
<link rel="icon" href="data:,">
<style>${styles.join('\n')}</style>
</head>
<body>${body.join('\n')}</body>
</html>
`
}
