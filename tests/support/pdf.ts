import { readFileSync } from 'node:fs'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'

/**
 * Each page's size in points, where each run of text lies, and all its text, with all spacing made single spaces.
 * The fonts draw two apostrophes with one glyph, which pdf.js reads as the rarer.
 */
export async function readPdf(path) {
  const loading = getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 })
  const pdf = await loading.promise
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const { items } = await page.getTextContent()
    const text = items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join('')
    const [, , width, height] = page.view.map(Math.round)
    const placed = items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [along, across, , , left, y], width }) => ({
        str,
        size: Math.hypot(along, across),
        left,
        y,
        right: left + (along > 0 ? width : 0),
      }))
    pages.push({
      width,
      height,
      items: placed,
      text: text.replace(/\s+/g, ' ').replaceAll('\u02bc', '’'),
    })
  }
  await loading.destroy()
  return pages
}
