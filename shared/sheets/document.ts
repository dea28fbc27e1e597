import { createSSRApp, h, type VNode } from 'vue'
import { renderToString } from 'vue/server-renderer'
import figureStyles from '../figures/figures.css?raw'
import { WORDS } from '../figures/use-words'
import type { Words } from '../locales/words'
import { FONT_FACES } from './fonts'
import type { Paper } from './pack-options'
import { pageRules, type RunningHeads } from './page-style'
import sheetStyles from './sheets.css?raw'

const CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"

export interface SheetDocument {
  title: string
  paper: Paper
  heads: RunningHeads
  body: VNode
}

/** One self-contained HTML file: no script, no request, every text escaped by Vue. */
export async function renderDocument(sheet: SheetDocument, words: Words): Promise<string> {
  const render = (node: VNode): Promise<string> =>
    renderToString(createSSRApp(() => node).provide(WORDS, words))
  const styles = [FONT_FACES, figureStyles, sheetStyles, pageRules(sheet.paper, sheet.heads)]
  return `<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
${await render(h('title', sheet.title))}
<style>${styles.join('\n')}</style>
</head>
<body>${await render(sheet.body)}</body>
</html>
`
}
