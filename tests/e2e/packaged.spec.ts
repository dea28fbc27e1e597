import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { bivouacJson, ROOT } from '../support/cli'
import { clubList } from '../support/lists'
import { test } from './hall'
import { expect } from './organizer'

const EXECUTABLES = ['bivouac', 'Bivouac.exe', 'Bivouac.app/Contents/MacOS/Bivouac']
const PLAYERS = ['Anaïs', 'Bob', 'Cécile', 'Dai']
const [OFF, ON] = [48, 49]

function buildPackage(o) {
  const output = o.folder.at('dist')
  execFileSync(
    process.execPath,
    ['scripts/package.js', '--dir', `--config.directories.output=${output}`],
    { cwd: ROOT },
  )
  return readdirSync(output)
    .flatMap((folder) => EXECUTABLES.map((name) => join(output, folder, name)))
    .find(existsSync)
}

/** With `BIVOUAC_INSTALLED`, it runs in the app that an installer has put there. */
test('the packaged app has its fuses set, and runs an evening from lists to standings', async ({
  organizer: o,
  hall,
}) => {
  const packaged = process.env.BIVOUAC_INSTALLED ?? buildPackage(o)
  expect(await getCurrentFuseWire(packaged)).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
  })

  const file = o.folder.at('the club.bivouac')
  bivouacJson('new', file, '--name', 'Packaged')
  await o.launchPackaged(packaged, pathToFileURL(file).href)
  await o.drop(
    ...PLAYERS.map((name, at) =>
      o.write(name + clubList(name, at).suffix, clubList(name, at).bytes),
    ),
  )
  for (const [at, name] of PLAYERS.entries()) {
    await o.field('import.ownerOf', { source: name + clubList(name, at).suffix }).fill(name)
  }
  await o.saving(() => o.click('import.submit', { count: 4 }))
  await o.go('rounds')
  await o.saving(() => o.click('next.pair', { round: 1 }))
  await hall.switchOn()
  const [phone] = await hall.seat('Bob')
  await expect(phone.button('claim.send')).toBeVisible()
  await o.go('rounds')
  await o.click('round.sheets')
  await expect(o.main.locator('canvas[aria-busy=false]').nth(2)).toBeVisible()
  await o.go('rounds')
  await o.main.locator('input.score').first().click()
  await o.page.keyboard.type('900\n200\n500\n500\n')
  await expect(o.main).toContainText(o.t('round.progress', { done: 2, total: 2 }))
  await o.quitPackaged()

  await o.launchPackaged(packaged)
  await o.go('standings')
  await expect(o.main.locator('td.points')).toHaveText(['3', '1', '1', '0'])
  await o.click('standings.tab.forecast')
  await expect(o.main.locator('.chance')).toHaveCount(4)
})
