import { existsSync, readdirSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { _electron } from '@playwright/test'
import { bivouacJson } from '../support/cli'
import { expect, test, EXECUTABLE } from './organizer'

const pair = (file) => bivouacJson('pair', file)
const PHONE = `const { app, BrowserWindow } = require('electron')
app.whenReady().then(() => new BrowserWindow({ width: 360, height: 700, useContentSize: true }).loadURL('about:blank'))`

test('the parts of a pack are chosen, and tonight’s is one job', async ({ organizer: o }) => {
  await o.launchSample({ players: 4, prepare: pair })
  await o.go('sheets')
  await expect(o.main.locator('canvas[aria-busy=false]').nth(2)).toBeVisible()
  await o.look('sheets-choices')
  await o.field('sheets.tables').selectOption('2')
  await o.field('sheets.ink').selectOption('saving')
  for (const part of ['referee', 'armies', 'slip']) await o.field(`sheets.part.${part}`).uncheck()
  await expect(o.main).toContainText(o.t('sheets.nothingChosen'))
  await o.field('sheets.part.briefings').check()
  await expect(o.main).toContainText(o.t('sheets.pages', { count: 2 }))

  await o.app.evaluate(({ app }) => {
    app.on('web-contents-created', (_, page) => {
      page.print = (_, done) =>
        page.session.fetch(page.getURL()).then(async (sheet) => {
          globalThis.printed = [...(globalThis.printed ?? []), await sheet.text()]
          done(true)
        })
    })
  })
  await o.click('menu.printTonight')
  await expect(o.status).toContainText(o.t('sheets.printed'))
  const jobs = await o.app.evaluate(() => globalThis.printed)
  expect(jobs.map((html) => html.match(/You face/g).length)).toEqual([4])
})

test('a long job shows its progress, and when stopped leaves no file', async ({ organizer: o }) => {
  await o.launchSample({ players: 100, rounds: 0, prepare: pair })
  await o.willChoose(o.folder.at('long.pdf'))
  await o.menu('savePdf')
  await expect(o.page.getByRole('progressbar')).toBeVisible()
  await o.click('sheets.stop')
  await expect(o.page.getByRole('progressbar')).toHaveCount(0)
  expect(readdirSync(o.folder.path).filter((name) => name.includes('long'))).toEqual([])
})

test('a preview that is stopped in mid-print is left to finish, so the next PDF is made', async ({
  organizer: o,
}) => {
  await o.launchSample({ players: 4, prepare: pair })
  await o.app.evaluate(({ app }) => {
    app.once('web-contents-created', (_, page) => {
      const print = page.printToPDF.bind(page)
      page.printToPDF = (options) =>
        new Promise((resume) => (globalThis.held = { page, resume })).then(() => print(options))
    })
  })
  const isDestroyed = () => o.app.evaluate(() => globalThis.held?.page.isDestroyed())
  await o.go('sheets')
  // The main process cannot always answer while it opens a window, so the question is asked again.
  await expect(async () => expect(await isDestroyed()).toBe(false)).toPass()
  await o.click('sheets.stop')
  await expect(o.main).toContainText(o.t('sheets.stopped'))
  expect(await isDestroyed()).toBe(false)

  await o.app.evaluate(() => globalThis.held.resume())
  expect(await o.savePdf('next.pdf')).toContain('Table 1')
  await expect(async () => expect(await isDestroyed()).toBe(true)).toPass()
})

test('the news is copied and saved, and the bulletin reads on a phone with no request', async ({
  organizer: o,
}) => {
  await o.launchSample({ language: 'fr', rounds: 3, prepare: pair })
  await o.menu('share')
  await o.click('news.as.bbcode')
  await expect
    .poll(() => o.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^\[b\]Les Marches.*\n1\. \[b\]/)
  await o.choose('news.subject.pairings')
  await o.click('news.as.picture')
  await o.lookInBoth('share')
  await o.page.evaluate(() =>
    document.addEventListener(
      'paste',
      (event) => {
        event.stopPropagation()
        globalThis.pasted = event.clipboardData.files[0]?.type
      },
      { capture: true },
    ),
  )
  await o.page.keyboard.press('ControlOrMeta+v')
  await expect.poll(() => o.page.evaluate(() => globalThis.pasted)).toBe('image/png')

  await o.willChoose(o.folder.at('missing', 'bulletin.html'))
  await o.button('news.export.html.name').click()
  await expect(o.alert).toContainText(o.t('disk.missing'))
  const bulletin = o.folder.at('bulletin.html')
  await o.willChoose(bulletin)
  await o.button('news.export.html.name').click()
  await expect.poll(() => existsSync(bulletin)).toBe(true)
  await o.quit()

  // A bare browser, with none of the app's guards against the network.
  o.app = await _electron.launch({
    executablePath: EXECUTABLE,
    args: [o.write('phone.cjs', PHONE), `--user-data-dir=${o.folder.at('phone')}`],
  })
  o.page = await o.app.firstWindow()
  const requests = []
  o.page.on('request', (request) => requests.push(request.url()))
  await o.page.goto(pathToFileURL(bulletin).href)
  for (const details of await o.page
    .locator('section > details:not([open]) > summary')
    .elementHandles()) {
    await details.click()
  }
  await expect(o.page.getByRole('heading', { level: 2 })).toHaveText([
    /À jouer/,
    /Classement/,
    'Évolution',
    'Territoires',
    'Armées',
    'Chronique',
  ])
  await expect(o.page.locator('body')).toContainText('Le centre a tenu')
  expect(
    await o.page.evaluate(() => [innerWidth, document.documentElement.scrollWidth <= innerWidth]),
  ).toEqual([360, true])
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(bulletin).href])
  await o.look('bulletin', { fullPage: true })
})
