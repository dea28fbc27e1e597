import { once } from 'node:events'
import { chmodSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { bivouacJson, ROOT } from '../support/cli'
import { expect, test } from './organizer'

const nameIn = (path) => bivouacJson('check', path).name

async function rename(o, name) {
  await o.go('settings')
  await o.field('settings.name').fill(name)
  await o.page.keyboard.press('Enter')
}

test('a file that is no sound campaign gets its cause, and is not touched', async ({
  organizer: o,
}) => {
  await o.launchSample()
  const good = readFileSync(o.file, 'utf8')
  const cases = [
    ['', 'The file is empty'],
    [good.slice(0, 5000), 'cut short'],
    [good.replace('"version": 2', '"version": 99'), 'newer Bivouac'],
    ['{"army": "skaven", "core": []}', 'not a Bivouac campaign'],
  ]
  for (const [content, cause] of cases) {
    const path = o.write('bad.bivouac.json', content)
    await o.willChoose(path)
    await o.menu('open')
    await expect(o.alert).toContainText(cause)
    expect(readFileSync(path, 'utf8')).toBe(content)
  }
  await expect(o.page).toHaveTitle(/The Greyfen Marches/)
  await o.look('bad-file')

  await o.quit()
  o.write('club.bivouac.json', '')
  await o.launch()
  await expect(o.alert).toContainText('The file is empty')
})

test('a dropped campaign opens, and New never overwrites one', async ({ organizer: o }) => {
  const path = o.folder.at('old.bivouac.json')
  bivouacJson('new', path, '--name', 'Old war')
  await o.launch()
  await o.drop(path)
  await expect(o.page).toHaveTitle(/Old war/)
  await o.willChoose(path)
  await o.menu('new')
  await o.field('settings.name').fill('New war')
  await o.click('create.submit')
  await expect(o.dialog).toContainText('already exists')
  expect(nameIn(path)).toBe('Old war')
})

test('what the command line writes appears in the window, and is built upon', async ({
  organizer: o,
}) => {
  await o.launchSample()
  await o.go('players')
  bivouacJson('enlist', o.file, 'Zoé')
  await expect(o.main).toContainText('Zoé')
  bivouacJson('enlist', o.file, 'Yann')
  await rename(o, 'Both wrote')
  await expect(o.page).toHaveTitle(/Both wrote/)
  expect(bivouacJson('check', o.file)).toMatchObject({ name: 'Both wrote', players: 10 })
})

test('a failed write says so, and offers Retry and Save as', async ({ organizer: o }) => {
  await o.launchSample()
  chmodSync(o.file, 0o444)
  await rename(o, 'Second try')
  await expect(o.dialog).toContainText('read-only')
  await o.look('unsaved')
  expect(nameIn(o.file)).toBe('The Greyfen Marches')
  chmodSync(o.file, 0o644)
  await o.click('unsaved.retry')
  await expect(o.page).toHaveTitle(/Second try/)
  expect(nameIn(o.file)).toBe('Second try')

  rmSync(o.file)
  await rename(o, 'Rescued')
  await o.willChoose(o.folder.at('rescued.bivouac.json'))
  await o.click('menu.saveAs', undefined, o.dialog)
  await expect(o.page).toHaveTitle(/Rescued/)
  expect(bivouacJson('check', o.folder.at('rescued.bivouac.json'))).toMatchObject({
    name: 'Rescued',
    rounds: 2,
  })
})

test('a result that is given up does not stay on screen as if it were saved', async ({
  organizer: o,
}) => {
  await o.launchSample({ prepare: (file) => bivouacJson('pair', file) })
  chmodSync(o.file, 0o444)
  await o.go('rounds')
  const score = o.main.locator('input.score').first()
  await score.click()
  await o.page.keyboard.type('5\n3\n')
  await o.click('unsaved.discard')
  await expect(score).toHaveValue('')
})

test('quitting with a field half typed keeps it', async ({ organizer: o }) => {
  await o.launchSample()
  await o.go('settings')
  await o.field('settings.name').fill('Typed, not entered')
  await o.quit()
  expect(nameIn(o.file)).toBe('Typed, not entered')
})

test('a backup is restored from its list, and a damaged file offers the newest', async ({
  organizer: o,
}) => {
  await o.launchSample({ players: 2, prepare: (file) => bivouacJson('pair', file) })
  await o.saving(() => rename(o, 'Renamed since'))
  await o.menu('backups')
  await expect(o.dialog.getByRole('row')).toHaveText([/2 players · 3 rounds · 2 results/])
  await o.lookInBoth('backups')
  await o.click('backup.restore')
  await expect(o.page).toHaveTitle(/Greyfen/)
  await o.click('menu.undo', undefined, o.status)
  await expect(o.page).toHaveTitle(/Renamed since/)
  await o.menu('backups')
  await expect(o.dialog.getByRole('row')).toContainText([
    'After a restore',
    'Before a restore',
    'Round 3 paired',
  ])

  await o.quit()
  writeFileSync(o.file, readFileSync(o.file).subarray(0, 5000))
  await o.launch()
  await expect(o.dialog).toContainText('cut short')
  await o.lookInBoth('rescue')
  await o.click('backup.restore')
  await expect(o.page).toHaveTitle(/Renamed since/)
})

test('a file moved from under the window is reported at once', async ({ organizer: o }) => {
  await o.launchSample({ players: 2, rounds: 0 })
  renameSync(o.file, o.folder.at('moved.bivouac.json'))
  await expect(o.alert).toContainText('The campaign on screen is intact')
})

test('a crashed page comes back with all that was confirmed, and says so', async ({
  organizer: o,
}) => {
  await o.launchSample({ players: 2, rounds: 0 })
  await o.saving(() => rename(o, 'Before the crash'))
  const text = await o.app.evaluate(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents
    const reloaded = new Promise((resolve) => page.once('did-finish-load', resolve))
    process.kill(page.getOSProcessId(), 'SIGKILL')
    await reloaded
    return page.executeJavaScript(`new Promise(function look(found) {
      document.querySelector('[role=alert]') ? found(document.body.innerText) : setTimeout(look, 50, found)
    })`)
  })
  expect(text).toContain('Before the crash')
  expect(text).toContain(o.t('app.crashed'))
})

test('the window reaches no server, opens no page, and answers only its own', async ({
  organizer: o,
}) => {
  const requests = []
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  await o.launch()
  const outcome = await o.app.evaluate(
    async ({ BrowserWindow }, { url, preload }) => {
      const { webContents: page } = BrowserWindow.getAllWindows()[0]
      const run = (target, code) =>
        target.executeJavaScript(`(async () => ${code})().then(String, (error) => error.message)`)
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } })
      await stranger.loadURL(page.getURL())
      const answers = {
        stranger: await run(stranger.webContents, `bivouac.ask('start')`),
        unknown: await run(page, `bivouac.ask('constructor')`),
        fetched: await run(page, `fetch('${url}')`),
        opened: await run(page, `window.open('${url}')`),
        loaded: await stranger.loadURL(url).catch((error) => error.code),
        preferences: page.getLastWebPreferences(),
      }
      stranger.destroy()
      return answers
    },
    { url, preload: join(ROOT, 'out', 'preload', 'preload.cjs') },
  )
  server.close()
  expect(outcome).toMatchObject({
    stranger: expect.stringContaining('not ours'),
    unknown: expect.stringContaining('unknown request'),
    fetched: 'Failed to fetch',
    opened: 'null',
    loaded: 'ERR_BLOCKED_BY_CLIENT',
    preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
  })
  expect(requests).toEqual([])
  o.errors = o.errors.filter((error) => !error.includes('Content Security Policy'))
})

test('the page has no Node, no inline script, and no say over paths', async ({ organizer: o }) => {
  const page = await o.launch()
  const other = o.folder.at('other.bivouac.json')
  bivouacJson('new', other, '--name', 'Not chosen')
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual([
    'undefined',
    'undefined',
  ])
  const ask = (...request) =>
    page.evaluate((request) => window.bivouac.ask(...request).then(JSON.parse), request)
  expect(await ask('openRecent', { path: other })).toMatchObject({ ok: false })
  expect(await ask('createCampaign', { name: 7 })).toMatchObject({ ok: false })

  await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    )
  })
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
  await expect.poll(() => o.errors).toEqual([expect.stringContaining('Content Security Policy')])
  o.errors.length = 0
})
