import { readFileSync } from 'node:fs'
import { range } from '../../shared/core/lists'
import { say } from '../../shared/core/message'
import { bivouacJson } from '../support/cli'
import { readPdf } from '../support/pdf'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const zone = (name) => say(`morale.zone.${name}`)

async function beginPlay(o) {
  await o.go('desk')
  await o.button('desk.referee').first().click()
  await o.look('morale-muster')
  await o.click('desk.begin')
  await expect(o.page.getByRole('log')).toBeVisible()
  await expect(o.main.locator('.step :focus')).toBeVisible()
  await o.step(() => o.page.keyboard.type('66661111\n'))
  await o.choose('choice.encounterTerrain.random')
  await o.step(() => o.click('desk.done'))
  await o.step(() => o.page.keyboard.type(`${'1'.repeat(16)}\n`))
  for (const key of ['desk.deployed', 'desk.done', 'encounter.beginPlay']) {
    await o.step(() => o.click(key))
  }
}

/** The tracks make way for the clock's die, and come back. */
async function endTurn(o) {
  for (let half = 0; half < 2; half++) await o.step(() => o.click('morale.desk.endTurn'))
  // The scenario's panel is only loaded once it is needed.
  await expect(o.main.locator('.dice-field')).toBeFocused()
  await o.step(() => o.page.keyboard.type('1\n'))
}

for (const language of LANGUAGES_TRIED) {
  test(`a unit goes from full strength through disorder, rally and rout, across a restart (${language})`, async ({
    organizer: o,
  }) => {
    const file = o.folder.at('danube.bivouac.json')
    bivouacJson(
      'sample',
      file,
      '--game',
      'napoleonic',
      '--players',
      2,
      '--rounds',
      0,
      '--lang',
      language,
    )
    bivouacJson('pair', file)
    await o.launch({ language, file })
    await beginPlay(o)

    const name = { en: '2nd Bn, 46th Line', fr: '2e bataillon du 46e' }[language]
    const row = (unit = name) => o.main.locator('.unit').filter({ hasText: unit })
    const crossOff = (box) => o.step(() => row().locator(`[data-box="${box}"]`).click())
    const log = () => o.page.getByRole('log')
    await o.look('morale-desk')

    await row().getByRole('button').click()
    await expect(o.button('morale.action.counter-charge')).toHaveCount(0)
    await o.look('morale-unit')
    await o.click('morale.action.square')
    await o.look('morale-action')
    await o.step(() => o.page.keyboard.type('2\n'))
    await expect(row()).toContainText(o.t('morale.mark.noFire'))

    await crossOff(7)
    await expect(o.main).toContainText(o.t('morale.desk.testOf', { unit: name }))
    await o.button('morale.modifiers.flank').click()
    await o.field('morale.desk.leader').selectOption({ index: 1 })
    const odds = o.main.getByRole('table', { name: o.t('dice.odds') }).locator('tbody tr')
    const percents = (...sixths) => sixths.map((each) => o.words.percent(each / 6))
    await expect(odds.nth(0).locator('td')).toHaveText(percents(4, 1, 1, 0))
    await expect(odds.nth(1).locator('td')).toHaveText(percents(5, 1, 0, 0))
    await o.look('morale-test')
    await o.step(() => o.type(o.field('dice.type'), '1'))
    await expect(row()).toContainText('D2')
    await expect(o.main.getByRole('radio', { name: o.t('choice.formation.line') })).toBeDisabled()
    await o.step(() => o.click('morale.desk.rally'))
    await expect(row()).toContainText('D1')
    await expect(row('Perrachon')).toContainText('0/1')

    await o.quit()
    await o.launch({ file })
    await o.go('desk')
    await o.click('desk.resume')
    await expect(row()).toContainText('D1')
    await endTurn(o)
    await expect(row()).not.toContainText('D1')
    await expect(row('Perrachon')).toContainText('1/1')

    await crossOff(4)
    await expect(o.field('dice.type')).toBeFocused()
    await o.step(() => o.page.keyboard.type('1\n'))
    await expect(row()).toContainText(`${o.t('morale.mark.rout')}`)
    await expect(row()).toContainText(o.t('choice.formation.column'))
    await expect(o.main).toContainText(o.t('morale.shareLost', { share: o.words.percent(5 / 23) }))
    await endTurn(o)
    await expect(log()).toContainText(o.t('morale.account.runsOn', { unit: name }))
    await o.look('morale-rout')

    const sheet = await o.savePdf('morale.pdf')
    for (const text of [
      o.t('morale.boxesLost', { lost: 5, boxes: 23 }),
      o.t('morale.tables.zones'),
      o.t('morale.sheet.markers'),
    ]) {
      expect(sheet).toContain(text)
    }
  })
}

const CORPS = [
  'Division;Brigade;Général;PA;Unité;Arme;Qualité;PF',
  ';;Maréchal Lantier;4;;;;',
  ...range(60).map((at) => {
    const [division, brigade] = [Math.floor(at / 20) + 1, Math.floor(at / 5) + 1]
    const quality = ['Élite', 'Ligne', 'Milice'][at % 3]
    return `Division ${division};Brigade ${brigade}B;Général ${brigade};1;Bataillon ${at + 1}/${brigade}B;Infanterie;${quality};${4 + (at % 9)}`
  }),
].join('\n')

test('a spreadsheet’s corps is rearranged, and prints between its commands', async ({
  organizer: o,
}) => {
  const file = o.folder.at('corps.bivouac.json')
  bivouacJson('new', file, '--name', 'Corps', '--game', 'napoleonic')
  bivouacJson('enlist', file, 'Ann', o.write('corps.csv', CORPS))
  await o.launch({ language: 'fr', file })
  await o.go('players')
  await o.choose('editor.group.order')
  const handle = (name) =>
    o.page.getByRole('button', { name: o.t('order.move', { name }), exact: true })
  const command = (name) => o.main.locator('tbody').filter({ has: handle(name) })
  const holds = (brigade, unit) =>
    expect(
      command(brigade).locator(`[aria-label="${o.t('order.move', { name: unit })}"]`),
    ).toHaveCount(1)

  await handle('Bataillon 1/1B').dragTo(handle('Brigade 2B'))
  await holds('Brigade 2B', 'Bataillon 1/1B')
  await handle('Bataillon 1/1B').press('ArrowLeft')
  await holds('Brigade 1B', 'Bataillon 1/1B')
  await expect(handle('Bataillon 1/1B')).toBeFocused()
  await o.page.keyboard.press('ArrowDown')
  await holds('Brigade 2B', 'Bataillon 1/1B')
  await o.page.keyboard.press('ControlOrMeta+z')
  await holds('Brigade 1B', 'Bataillon 1/1B')
  await o.type(o.field('order.generalOf', { name: 'Division 1' }), 'Général Aubry')
  await holds('Division 1', 'Général Aubry')
  await o.look('order-of-battle')

  await o.click('sheets.print')
  await o.savePdf('corps.pdf')
  const pages = (await readPdf(o.folder.at('corps.pdf'))).map(({ text }) => text)
  const pageOf = (text) => pages.findIndex((page) => page.includes(text))
  const unitPages = range(60).map((at) => pageOf(`Bataillon ${at + 1}/`))
  expect(unitPages).toEqual(range(60).map((at) => pageOf(`Brigade ${Math.floor(at / 5) + 1}B`)))
  expect(new Set(unitPages)).toEqual(new Set([0, 1, 2]))
})

test('the tables are edited, refused when unsound, exported and imported', async ({
  organizer: o,
}) => {
  await o.launch()
  await o.button('welcome.napoleonic').click()
  await o.go('players')
  await o.choose('editor.group.order')
  await o.look('order-of-battle')
  await o.go('settings')
  await o.click('settings.tab.morale')
  const cell = o.field('morale.tables.cellOf', { face: 1, zone: zone('green') })
  await cell.selectOption('hold')
  await expect(o.main.locator('.test-table tbody tr').first()).toContainText('100%')

  const yellow = o.field('morale.tables.zoneOf', { quality: 'Line', zone: zone('yellow') })
  await o.type(yellow, '8')
  await expect(o.alert).toContainText('Zones overlap for Line')
  await o.type(yellow, '')
  await expect(o.alert).toContainText('the yellow zone has no first box')
  await expect(yellow).toHaveValue('5')
  await o.click('morale.tables.addQuality')
  await o.type(o.field('morale.tables.nameOf', { name: 'New quality' }), 'Old Guard')
  await expect(o.field('morale.tables.nameOf', { name: 'Old Guard' })).toBeVisible()
  await o.look('morale-tables')

  const path = o.folder.at('tables.json')
  await o.willChoose(path)
  await o.click('vision.export')
  await expect(o.status).toContainText('tables.json')
  expect(readFileSync(path, 'utf8')).toContain('Old Guard')
  await o.click('morale.tables.reset')
  await expect(cell).toHaveValue('fall-back')
  const choosing = o.page.waitForEvent('filechooser')
  await o.click('vision.import')
  await (await choosing).setFiles(path)
  await expect(cell).toHaveValue('hold')

  await o.speak('fr')
  await o.look('morale-tables')
})
