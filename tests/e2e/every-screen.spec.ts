import { readFileSync } from 'node:fs'
import { screensOf } from '../../shared/screens'
import { readLedger } from '../../shared/campaign/file/format'
import { bivouacJson } from '../support/cli'
import { expect, test } from './organizer'

test('every screen and tab passes its checks in French, in the dark theme', async ({
  organizer: o,
}) => {
  await o.launchSample({ language: 'fr', players: 4, prepare: (file) => bivouacJson('pair', file) })
  await o.menu('dark')
  for (const screen of screensOf(readLedger(readFileSync(o.file)).value.campaign)) {
    await o.go(screen)
    const tabs = o.main.locator('.tabs > button')
    await expect(o.main.locator('progress')).toHaveCount(0)
    await o.look(`dark-${screen}`)
    for (let tab = 0; tab < (await tabs.count()) && screen !== 'rounds'; tab++) {
      if (await tabs.nth(tab).getAttribute('aria-current')) continue
      await tabs.nth(tab).click()
      await o.look(`dark-${screen}-${tab}`)
      if (await o.dialog.count()) await o.page.keyboard.press('Escape')
    }
  }
})

test('the rules are searched, whatever the accents', async ({ organizer: o }) => {
  await o.launchSample({ language: 'fr', players: 2, rounds: 0 })
  await o.menu('reference')
  await expect(o.field('reference.search')).toBeFocused()
  await o.page.keyboard.type('DEROUTE general')
  await expect(o.main.getByRole('heading', { level: 2 })).toHaveText([
    'Rencontre',
    'Pistes de moral',
  ])
  await expect(o.main.locator('mark').first()).toHaveText('déroute')
  await o.look('reference')
  await o.page.keyboard.type(' zeppelin')
  await expect(o.main).toContainText(o.t('reference.nothing'))
})

test('an evening is run by keyboard alone', async ({ organizer: o }) => {
  await o.launch({ language: 'fr' })
  const { keyboard } = o.page
  async function reach(target) {
    await expect(target).toBeVisible()
    for (
      let presses = 0;
      !(await target.evaluate((it) => it === document.activeElement));
      presses++
    ) {
      expect(presses, 'Tab does not get there soon enough').toBeLessThan(25)
      await keyboard.press('Tab')
    }
  }
  const use = (target) => reach(target).then(() => keyboard.press('Enter'))

  await o.willChoose(o.folder.at('keys.bivouac.json'))
  await use(o.button('welcome.new'))
  await expect(o.field('settings.name')).toBeFocused()
  await keyboard.type('Au clavier\n')
  await use(o.button('next.addPlayers'))
  await keyboard.type('Ana\nBob\nCy\nDi')
  await o.saving(() => keyboard.press('Control+Enter'))
  await o.menu('rounds')
  await o.saving(() => use(o.button('next.pair', { round: 1 })))
  await reach(o.main.locator('input.score').first())
  await o.saving(() => keyboard.type('900\n200\n'))
  await use(o.button('entry.other', { table: 2 }))
  await o.saving(() => use(o.button('result.draw')))
  await expect(o.main).toContainText(o.t('round.progress', { done: 2, total: 2 }))
})
