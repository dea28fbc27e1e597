import { bivouacJson } from '../support/cli'
import { OWB_REGULAR } from '../support/text-lists'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const BOBS_LIST = `Bog Folk - Mire band - [450 pts]
Bog Witch [150 pts]: General
Driads [200 pts]:
• 10x Driad [20 pts]
Wisps [100 pts]:
• 5x Wisp [20 pts]`

const cell = (o, column, unit) => o.field('trait.of', { trait: o.t(column), unit })
const chip = (o, key) => o.main.getByRole('radio', { name: o.t(key), exact: true }).check()
const row = (o, unit) => o.main.locator('table.ledger tr').filter({ hasText: unit })

async function pasteLists(o) {
  await o.go('players')
  for (const [player, text] of [
    ['Bob', BOBS_LIST],
    ['Ann', OWB_REGULAR],
  ]) {
    await o.main.getByRole('listitem').filter({ hasText: player }).click()
    await o.paste(text)
    await o.click('import.submit', { count: 1 })
    await expect(o.status).toContainText(player)
  }
  await chip(o, 'editor.group.night')
  await expect(cell(o, 'trait.vision', 'Fen Lord')).toHaveValue('classic')
  const faction = { en: 'High Elf Realms', fr: 'Royaumes Hauts Elfes' }
  await expect(o.main).toContainText(o.t('vision.reason.mount', { mount: 'Elven Steed', faction }))
  await cell(o, 'trait.torches', 'Reed Spears').check()
  await o.field('night.lightsBought').fill('1')
  await o.page.keyboard.press('Enter')
  await expect(o.main).toContainText(o.t('editor.ofBudget', { points: 1320, budget: 2000 }))
  await o.look('editor-night')
}

async function editIndex(o) {
  await o.go('vision')
  await o.look('vision-unknown')
  await o.field('vision.sameAs').selectOption('wood-elf-realms')
  await o.field('vision.search').fill('dryade')
  await expect(o.main.locator('.pane-list .line')).toHaveCount(1)
  await o.look('vision-near-match')
  await o.click('vision.sameUnit')
  await expect(o.main).toContainText('Driads (Bob)')
  await o.field('vision.addLuminescent').fill('Wisp')
  await o.page.keyboard.press('Enter')
  await expect(o.main).toContainText('Wisps (Bob)')
  await o.look('vision-index')

  await o.click('sheets.print')
  expect(await o.savePdf('ours.pdf')).not.toContain('Skaven')
  await o.field('sheets.content').selectOption('visionWhole')
  expect(await o.savePdf('whole.pdf')).toMatch(/Skaven.*Driads|Driads.*Skaven/)
}

async function setTheMoons(o) {
  await o.go('settings')
  await o.click('settings.tab.rules')
  await chip(o, 'ruleSet.night.name')
  await o.main.getByRole('combobox', { name: o.t('setting.nightMoon') }).selectOption('rolled')
  await o.field('setting.nightMorrslieb').check()
  await o.field('night.omenOf', { sum: 7 }).fill('Green fog')
  await o.page.keyboard.press('Enter')
  await expect(o.status).toContainText(o.t('setting.nightOmens'))
  await o.look('settings-night')
}

for (const language of LANGUAGES_TRIED) {
  test(`two pasted lists fight a night turn, and get their sheet (${language})`, async ({
    organizer: o,
  }) => {
    const file = o.folder.at('club.bivouac.json')
    bivouacJson('new', file, '--name', 'Fen war', '--seed', 1)
    for (const name of ['Ann', 'Bob']) bivouacJson('enlist', file, name)
    bivouacJson('pair', file)
    await o.launch({ language, file })
    await pasteLists(o)
    await editIndex(o)
    await setTheMoons(o)

    await o.go('rounds')
    await o.field('round.scenarioOf', { table: 1 }).selectOption('night-raid')
    await o.click('ruleSet.night.name')
    await expect(o.button('ruleSet.night.name')).toHaveAttribute('aria-pressed', 'true')
    await o.look('round-at-night')
    await o.click('round.sheets')
    expect(await o.savePdf('before.pdf')).toMatch(/Driads \w+ 1D6 \/ 2D6 \/ 2D6 × 3/)

    await o.go('desk')
    await o.click('desk.referee')
    await o.look('night-muster')
    await o.click('desk.begin')
    await expect(o.page.getByRole('log')).toBeVisible()
    for (const key of ['desk.done', 'desk.done', 'dice.roll', 'desk.deployed']) {
      await o.step(() => o.click(key))
    }
    await o.look('night-moon')
    await o.step(() => o.page.keyboard.type('6\n'))
    await o.step(() => o.page.keyboard.type('34\n'))
    await expect(o.main).toContainText('Green fog')

    // Under a full moon, classic vision needs 8 on 2D6 to see 24 inches.
    const ask = async () => {
      await o.field('night.watcher').selectOption({ label: 'Driads (Bob)' })
      await o.main
        .getByLabel(o.t('night.target'), { exact: true })
        .selectOption({ label: 'Fen Lord' })
      await o.field('night.distance').fill('24')
    }
    await ask()
    await expect(o.main).toContainText(
      o.t('night.answer.unrolled', { chance: o.words.percent(15 / 36) }),
    )
    await o.look('night-sight')
    await o.field('dice.totalOf', { what: 'Driads' }).focus()
    await o.step(() => o.page.keyboard.type('9\n'))
    await o.menu('undo')
    await expect(o.field('dice.totalOf', { what: 'Driads' })).toBeFocused()
    await o.step(() => o.page.keyboard.type('8\n'))
    for (const typed of ['4 4\n', '4+4\n', '8\n']) {
      await expect(o.main.locator('.total:focus')).toBeVisible()
      await o.step(() => o.page.keyboard.type(typed))
    }
    await expect(o.button('raid.endTurn')).toBeVisible()
    await expect(o.main.locator('.step :focus')).toBeVisible()
    await chip(o, 'ruleSet.night.name')
    await expect(row(o, 'Bog Witch')).toContainText('48″')
    await expect(row(o, 'Driads')).toContainText(o.t('night.danger'))
    await expect(row(o, 'Wisps')).toContainText(o.t('night.lit'))
    await ask()
    await expect(o.main).toContainText(
      `${o.t('night.answer.yes', { inches: 24 })} ${o.t('night.cover.partial')}`,
    )
    await o.look('night-turn')

    await o.step(() => o.click('night.douse'))
    await o.step(() => o.click('night.rollTheRest'))
    await chip(o, 'ruleSet.night.name')
    await expect(row(o, 'Reed Spears')).not.toContainText(o.t('night.lit'))
    await chip(o, 'scenario.night-raid.name')
    await o.step(() => o.click('raid.endTurn'))
    await expect(o.main).toContainText(o.t('night.step.sight', { turn: 2 }))

    const sheet = await o.savePdf('after.pdf')
    for (const text of [o.t('night.moon.full'), 'Green fog', o.t('night.sheet.markers')]) {
      expect(sheet).toContain(text)
    }
    expect(sheet).toMatch(/Driads \w+ 2D6 × 3/)
  })
}
