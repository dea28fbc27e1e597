/** The past stays put, and what is typed is kept, read or refused. */
import { readFileSync } from 'node:fs'
import { screensOf } from '../../shared/screens'
import { readLedger } from '../../shared/campaign/file/format'
import { bivouacJson } from '../support/cli'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const stored = (o) => readLedger(readFileSync(o.file)).value.campaign

for (const language of LANGUAGES_TRIED) {
  test(`a change to a played battle is shown first, on any screen (${language})`, async ({
    organizer: o,
  }) => {
    await o.launchSample({ language, players: 4 })
    await o.go('rounds')
    await o.click('round.number', { round: 1 })
    const stake = o.field('territory.stakeOf', { table: 1 })
    const before = await stake.inputValue()
    await stake.selectOption('')
    await expect(o.dialog).toContainText(o.t('impact.of.battles'))
    await o.look('impact-stake')
    await o.click('action.cancel')
    await expect(stake).toHaveValue(before)
    await stake.selectOption('')
    await o.saving(() => o.click('impact.submit'))
    await expect(stake).toHaveValue('')

    await o.go('settings')
    await o.click('settings.tab.aftermath')
    await o.field('settings.fromRound').selectOption('1')
    const experience = o.field('setting.experience').first()
    await experience.click()
    await expect(o.dialog).toContainText(o.t('impact.of.armies'))
    await o.look('impact-rule')
    await o.page.keyboard.press('Escape')
    await expect(experience).toBeChecked()
  })

  test(`attendance, a list’s version and a newcomer are all kept in view (${language})`, async ({
    organizer: o,
  }) => {
    await o.launchSample({ language, players: 4, rounds: 1 })
    await o.go('rounds')
    await o.click('round.number', { round: 2 })
    await o.main.getByRole('checkbox', { name: 'Dmitri' }).uncheck()
    await o.go('players')
    await o.go('rounds')
    await expect(o.main.getByRole('checkbox', { name: 'Dmitri' })).not.toBeChecked()
    await o.saving(() => o.click('next.pair', { round: 2 }))

    const { playerId, rosterId } = stored(o).rounds[1].battles[0].sides[0].seats[0]
    const { name } = stored(o).players.find(({ id }) => id === playerId)
    const seated = () => stored(o).rounds[1].battles[0].sides[0].seats[0].rosterId
    await o.drop(o.write(`${name}.csv`, 'Unit,Models,Points\nPikes,20,200'))
    await o
      .field('import.replacesAtTable', { places: [o.t('round.andTable', { round: 2, table: 1 })] })
      .uncheck()
    await o.look('import-waits')
    await o.saving(() => o.click('import.submit', { count: 1 }))
    expect(seated()).toBe(rosterId)

    await o.saving(() => bivouacJson('enlist', o.file, 'Nora', o.folder.at(`${name}.csv`)))
    await o.go('rounds')
    await expect(o.main).toContainText(new RegExp(`${o.t('seating.waiting')}.*Nora`))
    await o.click('entry.other', { table: 1 })
    await o.click('force.open')
    await o.saving(() => o.field('force.versionOf', { name }).selectOption({ index: 1 }))
    await expect(o.dialog).toContainText('Pikes')
    await o.look('list-version')
    expect(seated()).not.toBe(rosterId)
  })
}

test('a new campaign reads its budget as typed, keeps it across presets, and refuses nonsense', async ({
  organizer: o,
}) => {
  await o.launch()
  await o.createCampaign('Typed', async () => {
    await o.dialog.getByRole('textbox', { name: 'Budget' }).fill('2 thousand')
    await o.type(o.field('settings.name'), 'Typed')
    await expect(o.dialog.getByRole('alert')).toContainText('2 thousand')
    await o.dialog.getByRole('textbox', { name: 'Budget' }).fill('2,500')
    await o.dialog.getByRole('textbox', { name: 'Rounds' }).fill('7')
    await o.dialog.getByRole('radio', { name: 'Escalation' }).first().check()
  })
  expect(stored(o)).toMatchObject({ plannedRounds: 7, settings: [{ values: { budget: 2500 } }] })
})

test('names of 200 letters widen no screen', async ({ organizer: o }) => {
  const long = (letter) => letter.repeat(200)
  await o.launch({ language: 'fr' })
  o.file = o.folder.at('long.bivouac.json')
  bivouacJson('new', o.file, '--name', long('C'), '--preset', 'attrition')
  for (const letter of ['A', 'B', 'D']) {
    const list = `Unit,Models,Points,Faction\n${long('U')},20,200,${long('F')}\nBows,10,100,${long('F')}`
    bivouacJson('enlist', o.file, long(letter), o.write('list.csv', list))
  }
  bivouacJson('pair', o.file)
  bivouacJson('result', o.file, 1, 1, 900, 0)
  bivouacJson('pair', o.file)
  await o.willChoose(o.file)
  await o.menu('open')
  await o.go('players')
  await o.type(o.field('players.team'), long('T'))
  await o.saving(() => o.click('impact.submit'))

  const wide = []
  async function measure(name) {
    await expect(o.main.locator('progress')).toHaveCount(0)
    await o.look(`long-${name}`, { audit: false }).catch(() => wide.push(name))
  }
  for (const screen of screensOf(stored(o))) {
    await o.go(screen)
    await measure(screen)
    const tabs = o.main.locator('.tabs > button')
    for (let tab = 0; tab < (await tabs.count()); tab++) {
      await tabs.nth(tab).click()
      await measure(`${screen}-${tab}`)
      if (await o.dialog.count()) await o.page.keyboard.press('Escape')
    }
  }
  await o.go('rounds')
  await o.click('round.number', { round: 1 })
  await o.click('aftermath.open', { table: 1 })
  await measure('aftermath')
  await o.click('force.open')
  await measure('force')
  await o.page.keyboard.press('Escape')
  await o.click('round.number', { round: 2 })
  await o.click('desk.referee')
  await measure('muster')
  await o.saving(() => o.click('desk.begin'))
  await measure('battle')
  expect(wide).toEqual([])
})

test('closing the window waits for the answer to a preview', async ({ organizer: o }) => {
  await o.launchSample({ players: 4 })
  await o.go('rounds')
  await o.click('round.number', { round: 1 })
  await o.field('territory.stakeOf', { table: 1 }).selectOption('')
  await expect(o.dialog).toContainText(o.t('impact.of.battles'))
  await o.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  // This outlasts the time after which a silent page is closed as hung.
  await o.page.waitForTimeout(4000)
  const closed = o.page.waitForEvent('close')
  await o.button('impact.submit').evaluate((button) => button.click())
  await closed
  expect(stored(o).rounds[0].battles[0].territoryId).toBeUndefined()
})
