// Remakes the manual's pictures from the screens that the window tests check.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { run, setUp } from './setup.js'

/** Each picture, by the name that a test gives its screen. */
const PICTURES = {
  desk: 'raid-vigilance.en',
  roster: 'sample-roster.en',
  sheets: 'sample-sheets.en',
  rounds: 'sample-rounds.en',
  map: 'map-banners.en',
  veterans: 'sample-veterans.en',
  phones: 'phones-side-by-side.en',
  'fr/rounds': 'sample-rounds.fr',
  'fr/map': 'map-banners.fr',
  'fr/veterans': 'sample-veterans.fr',
  'fr/phones': 'phones-side-by-side.fr',
}
const TESTS = 'a night raid is refereed|the sample opens|the sample of banners|on four phones'

setUp({ virtualDisplay: true })
const folder = mkdtempSync(join(tmpdir(), 'bivouac-screens-'))
process.env.BIVOUAC_SCREENSHOTS = folder
run(process.execPath, 'node_modules/@playwright/test/cli.js', 'test', '--grep', TESTS)
for (const [picture, screen] of Object.entries(PICTURES)) {
  copyFileSync(
    join(folder, `${screen}.png`),
    new URL(`../docs/images/${picture}.png`, import.meta.url),
  )
}
rmSync(folder, { recursive: true })
