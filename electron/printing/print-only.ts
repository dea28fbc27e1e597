import { FACES } from '../../shared/sheets/fonts'

const STYLE = `<style>
@media screen { body > :not(.font-sample) { display: none !important } }
@media print { .font-sample { display: none } }
</style>`

/** One letter of each alphabet that has a font file of its own. */
const LETTERS = 'AŁΩЖ'

/**
 * Chromium lays a page out for the screen before it does for paper, which takes a fifth of a PDF's
 * time, so the sheets are hidden from the screen. It prints only with fonts that the screen has used,
 * so a sample of each is left there.
 */
export function withoutScreenLayout(html: string): string {
  const samples = FACES.map(
    ({ family, weight }) =>
      `<span class="font-sample" style="font: ${weight} 1em '${family}'">${LETTERS}</span>`,
  )
  return html.replace('<body>', `<body>${STYLE}${samples.join('')}`)
}
