import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { bivouacJson, ROOT } from '../support/cli'
import { expect, test } from './organizer'

const resultsIn = (path) =>
  JSON.parse(readFileSync(path, 'utf8'))
    .rounds.at(-1)
    .battles.filter(({ result }) => result).length

test('an older copy put over the open file says what it lacks, and the organizer chooses', async ({
  organizer: o,
}) => {
  await o.launchSample({ rounds: 0, prepare: (file) => bivouacJson('pair', file) })
  const older = readFileSync(o.file)
  await o.go('rounds')
  await o.main.locator('input.score').first().click()
  for (const scores of ['5\n3\n', '400\n0\n', '0\n900\n']) {
    await o.saving(() => o.page.keyboard.type(scores))
  }
  writeFileSync(o.file, older)
  await expect(o.dialog).toContainText('The file lacks these 3 changes')
  await o.page.keyboard.press('Enter')
  await o.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await o.lookInBoth('conflict')
  await o.click('conflict.held.keep')
  await expect(o.dialog).toBeHidden()
  expect(resultsIn(o.file)).toBe(3)

  writeFileSync(o.file, older)
  await o.click('conflict.file.keep')
  await expect(o.main.locator('input.score').first()).toHaveValue('')
  await o.restart()
  await o.saving(() => o.menu('undo'))
  expect(resultsIn(o.file)).toBe(3)
  await o.menu('backups')
  await expect(o.dialog).toContainText(o.t('backup.reason.other'))
  await o.lookInBoth('backups-after-conflict')
})

test('undo takes back the restore of a backup that differs in nothing', async ({
  organizer: o,
}) => {
  await o.launchSample({ rounds: 0, prepare: (file) => bivouacJson('pair', file) })
  await o.menu('backups')
  await o.saving(() =>
    o.dialog
      .getByRole('button', { name: o.t('backup.restore') })
      .first()
      .click(),
  )
  await o.saving(() => o.menu('undo'))
  await expect(o.status).toContainText('Restored the backup')
  expect(bivouacJson('check', o.file).rounds).toBe(1)
})

test('the window stays open while a save waits for a lock, and then says that it failed', async ({
  organizer: o,
}) => {
  await o.launchSample({ players: 2, rounds: 0 })
  await o.go('settings')
  writeFileSync(`${o.file}.lock`, JSON.stringify({ pid: process.pid, host: hostname() }))
  await o.field('settings.name').fill('Waited for')
  await o.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect(o.dialog).toContainText('locked for too long')

  const other = o.folder.at('other.bivouac.json')
  bivouacJson('new', other, '--name', 'Another war')
  await o.app.evaluate(({ app }, path) => app.emit('open-file', new Event('open'), path), other)
  await o.drop(other)
  rmSync(`${o.file}.lock`)
  await o.click('unsaved.retry')
  await expect(o.page).toHaveTitle(/Waited for/)
  expect([o.file, other].map((path) => bivouacJson('check', path).name)).toEqual([
    'Waited for',
    'Another war',
  ])
})

test('a campaign that a release spoilt opens repaired, with a notice and a backup', async ({
  organizer: o,
}) => {
  const spoilt = join(ROOT, 'tests/frozen/unopenable/orphan-roll.bivouac.json')
  const file = o.folder.at('club.bivouac.json')
  copyFileSync(spoilt, file)
  expect(bivouacJson('check', file)).toMatchObject({ version: 1, repairs: [expect.any(String)] })
  expect(readdirSync(o.folder.at('.'))).not.toContain('club.backups')
  await o.launch({ file })
  await expect(o.alert).toContainText('has been repaired')
  await o.lookInBoth('repaired')
  await o.saving(() => o.menu('undo'))
  const backups = readdirSync(o.folder.at('club.backups')).filter((name) => /repair/.test(name))
  expect(backups.map((name) => readFileSync(o.folder.at('club.backups', name)))).toEqual([
    readFileSync(spoilt),
  ])
})

test('a suffix added after the dialog replaces no file unasked', async ({ organizer: o }) => {
  await o.launchSample({ players: 2, rounds: 1 })
  const existing = o.write('pack.pdf', 'mine')
  await o.willChoose(o.folder.at('pack'))
  await o.app.evaluate(({ dialog }) => {
    globalThis.asked = []
    dialog.showMessageBox = async (_, { message }) => ({ response: asked.push(message) - 1 })
  })
  await o.menu('savePdf')
  await expect(async () => {
    expect(await o.app.evaluate(() => asked.join())).toContain('pack.pdf')
  }).toPass()
  await expect(o.page.getByRole('progressbar')).toBeHidden()
  expect(readFileSync(existing, 'utf8')).toBe('mine')
  await o.menu('savePdf')
  await expect(o.status).toContainText('pack.pdf')
  expect(readFileSync(existing, 'utf8')).toMatch(/^%PDF/)
})

test('a campaign can be made where the system has no folder of documents', async ({
  organizer: o,
}) => {
  await o.launch()
  await o.app.evaluate(({ app }) => {
    const { getPath } = app
    app.getPath = (name) => {
      if (name === 'documents') throw new Error('Failed to get the path')
      return getPath.call(app, name)
    }
  })
  await o.createCampaign('Homeless')
})
