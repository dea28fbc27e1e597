import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/cli'
import { expect, test } from './organizer'

const EXECUTABLES = ['bivouac', 'Bivouac.exe', 'Bivouac.app/Contents/MacOS/Bivouac']

test('the app that electron-builder unpacks starts, opens the sample and lays out its pack', async ({
  organizer: o,
}) => {
  const output = o.folder.at('dist')
  execFileSync(process.execPath, ['scripts/package.js', `--config.directories.output=${output}`], {
    cwd: ROOT,
  })
  const packaged = readdirSync(output)
    .flatMap((folder) => EXECUTABLES.map((name) => join(output, folder, name)))
    .find(existsSync)
  expect(packaged).toBeDefined()

  await o.launch({ packaged })
  expect(await o.app.evaluate(({ app }) => app.getAppPath())).toMatch(/app\.asar$/)
  await o.button('welcome.sample').click()
  await expect(o.button('next.pair', { round: 3 })).toBeVisible()
  await o.go('sheets')
  await expect(o.main.locator('canvas[aria-busy=false]').first()).toBeVisible()
})
