import { bivouacJson } from '../support/cli'
import { clubList } from '../support/lists'
import { expect, LANGUAGES_TRIED, test } from './organizer'

for (const language of LANGUAGES_TRIED) {
  test(`the sample opens from the welcome screen, in both themes (${language})`, async ({
    organizer: o,
  }) => {
    await o.launch({ language })
    await o.button('welcome.sample').click()
    await expect(o.button('next.pair', { round: 4 })).toBeVisible()
    await o.look('sample-overview')
    await o.go('rounds')
    await o.look('sample-rounds')
    await o.go('players')
    await o.look('sample-roster')
    await o.click('army.tab.army')
    await o.look('sample-veterans')
    await o.click('players.arms')
    await o.look('sample-arms')
    await o.page.keyboard.press('Escape')
    await o.go('sheets')
    await expect(o.main.locator('canvas[aria-busy=false]')).toHaveCount(6)
    await o.look('sample-sheets')
    await o.go('settings')
    await o.look('settings-general')
    await o.click('settings.tab.scoring')
    await o.look('settings-scoring')
    await o.menu('history')
    await expect(o.dialog).toContainText(o.t('change.roundPaired', { round: 2 }))
    await o.look('history')
    await o.page.keyboard.press('Escape')

    await o.menu('dark')
    await expect(o.page.locator('html')).toHaveCSS('background-color', 'rgb(27, 24, 21)')
    await o.go('rounds')
    await o.click('entry.other', { table: 1 })
    await o.look('dark-rounds')
    await o.page.keyboard.press('Escape')
    await o.menu('close')
    await expect(o.main.getByRole('listitem')).toHaveCount(1)
    await o.look('dark-welcome')
    await o.menu('about')
    await expect(o.dialog).toContainText('Renard Web')
    await o.look('about')
    await o.page.keyboard.press('Escape')
    await o.main.getByRole('listitem').getByRole('button').first().click()
    await expect(o.button('next.pair', { round: 4 })).toBeVisible()
  })
}

test('the language changes at once, menus included, and is remembered', async ({
  organizer: o,
}) => {
  await o.launchSample()
  await o.menu('fr')
  o.language = 'fr'
  await expect(o.main).toContainText('Que faire maintenant')
  const menus = () =>
    o.app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map((it) => it.label))
  expect(await menus()).toEqual(expect.arrayContaining(['Fichier', 'Édition']))
  await o.quit()
  await o.launch({ language: 'en' })
  await expect(o.main).toContainText('Que faire maintenant')
})

test('a player is renamed, teamed, given a new list, and dropped', async ({ organizer: o }) => {
  await o.launchSample()
  await o.go('players')
  await o.field('players.name').fill('bastien')
  await o.page.keyboard.press('Enter')
  await expect(o.alert).toContainText('already a player named')
  await expect(o.field('players.name')).toHaveValue('Alice')
  await o.field('players.name').fill('Alix')
  await o.field('players.team').fill('North')
  await o.page.keyboard.press('Enter')
  await expect(o.status).toContainText('Alix joined the team North')

  const choosing = o.page.waitForEvent('filechooser')
  await o.click('roster.replace')
  await (await choosing).setFiles(o.write('list.rosz', clubList('Oak', 2).bytes))
  await o.click('import.submit', { count: 1 })
  await expect.poll(() => o.unitNames()).toContain('Oak Pikemen')
  await o.field('roster.versions').selectOption({ index: 0 })
  await expect(o.main).toContainText('Tollgate Halberds')

  await o.click('players.drop')
  await o.look('drop-out')
  await o.click('players.keepGames')
  await expect(o.status).toContainText('Alix dropped out')
  await o.click('menu.undo', undefined, o.status)
  await expect(o.button('players.drop')).toBeVisible()
})

test('absence, a swap, a forfeit and a bad score, on the rounds screen', async ({
  organizer: o,
}) => {
  await o.launchSample({ rounds: 0 })
  await o.go('rounds')
  await o.main.getByLabel('Hugo').uncheck()
  await o.click('next.pair', { round: 1 })
  await expect(o.main.locator('tbody tr')).toHaveCount(3)

  const first = o.main.locator('tbody .player-name').first()
  const replaced = await first.innerText()
  await o.click('swap.open')
  await o.field('swap.first').selectOption(`${replaced} – Table 1`)
  await o.field('swap.second').selectOption('Hugo – Absent')
  await o.look('swap')
  await o.click('swap.submit')
  await expect(first).toHaveText('Hugo')

  await o.field('entry.scoreOf', { names: ['Hugo'] }).click()
  await o.page.keyboard.type('12\nlots\n')
  await expect(o.alert).toContainText('“lots” is not a number')
  await o.page.keyboard.press('Escape')
  await o.click('entry.other', { table: 1 })
  await o.click('result.forfeit', { names: ['Hugo'] })
  await expect(o.main).toContainText('Results: 1 of 3')
  const hugo = bivouacJson('standings', o.file).standings.find(({ player }) => player === 'Hugo')
  expect(hugo).toMatchObject({ points: 0, played: 1, lost: 1 })
})

test('Ctrl + Z takes back typing while there is some, and otherwise the last change', async ({
  organizer: o,
}) => {
  await o.launchSample({ prepare: (file) => bivouacJson('pair', file) })
  await o.go('rounds')
  const scores = o.main.locator('input.score')
  await scores.first().click()
  await o.page.keyboard.type('12\n30\n7')
  await expect(o.main).toContainText('Results: 1 of 4')
  await o.page.keyboard.press('ControlOrMeta+z')
  await expect(scores.nth(2)).toHaveValue('')
  await expect(scores.nth(1)).toHaveValue('30')
  await o.page.keyboard.press('ControlOrMeta+z')
  await expect(o.main).toContainText('Results: 0 of 4')
  await o.page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(scores.nth(1)).toHaveValue('30')
})

test('a house rule applies from the next round, and rewrites no history', async ({
  organizer: o,
}) => {
  await o.launchSample()
  const before = bivouacJson('standings', o.file)
  await o.go('settings')
  await o.click('settings.tab.scoring')
  await o.field('setting.winPoints').fill('5')
  await o.page.keyboard.press('Enter')
  await expect(o.main).toContainText('Changed from round 3: Points for a win.')
  expect(bivouacJson('standings', o.file)).toEqual(before)
  await o.click('settings.withdraw')
  await expect(o.field('setting.winPoints')).toHaveValue('3')
})

test('Print hands the pack to the system, and says why if it fails', async ({ organizer: o }) => {
  await o.launchSample()
  await o.app.evaluate(({ app }) => {
    globalThis.jobs = []
    app.on('web-contents-created', (_event, page) => {
      page.print = ({ pageSize }, done) => {
        const first = globalThis.jobs.push({ pageSize, title: page.getTitle() }) === 1
        done(first, first ? '' : 'No printer')
      }
    })
  })
  await o.menu('print')
  await expect(o.status).toContainText('sent to the printer')
  expect(await o.app.evaluate(() => globalThis.jobs)).toEqual([
    { pageSize: 'A4', title: 'The Greyfen Marches – round 2' },
  ])
  await o.menu('print')
  await expect(o.alert).toContainText(o.t('sheets.noPrinter'))
})

test('a plain league shows none of the rule sets’ screens until one is switched on', async ({
  organizer: o,
}) => {
  await o.launch()
  await o.createCampaign('Plain')
  const rail = o.page.getByRole('complementary').getByRole('navigation').getByRole('button')
  const plain = [
    'Overview',
    'Players',
    'Rounds',
    'Standings',
    'Scenarios',
    'Settings',
    'Sheets',
    'Phones',
  ]
  await expect(rail).toHaveText(plain)
  await o.go('settings')
  await o.saving(() => o.field('ruleSet.night.name').check())
  await expect(rail).toHaveText([...plain, 'Battle desk', 'Table board', 'Rules', 'Vision index'])
})

test('an award that a plain league hides outlives an edit of the others', async ({
  organizer: o,
}) => {
  await o.launch()
  await o.createCampaign('Plain')
  await o.go('settings')
  await o.click('settings.tab.club')
  const awards = o.main.locator('.awards .row')
  await expect(awards).toHaveCount(4)
  await o.field('award.add').fill('Best sport')
  await o.saving(() => o.page.keyboard.press('Enter'))
  await expect(awards).toHaveCount(5)
  await o.click('settings.tab.aftermath')
  await o.saving(() => o.field('setting.experience').check())
  await o.click('settings.tab.club')
  await expect(awards).toHaveCount(6)
})
