import { chmodSync, readFileSync, rmSync } from 'node:fs'
import { bivouacJson } from '../support/cli'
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
    [good.replace('"version": 1', '"version": 99'), 'newer Bivouac'],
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

test('the page has no Node, no inline script, and no say over paths', async ({ organizer: o }) => {
  const page = await o.launch()
  const other = o.folder.at('other.bivouac.json')
  bivouacJson('new', other, '--name', 'Not chosen')
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual([
    'undefined',
    'undefined',
  ])
  const ask = (...request) => page.evaluate((request) => window.bivouac.ask(...request), request)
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
