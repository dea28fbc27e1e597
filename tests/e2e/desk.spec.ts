import { PIECE_KINDS } from '../../shared/table/pieces'
import { bivouacJson } from '../support/cli'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const log = (o) => o.page.getByRole('log')
const card = (o) => o.main.locator('.step')
const choose = (o, name) => card(o).getByRole('radio', { name }).check()
const standingOf = (o, name) => o.main.getByRole('row').filter({ hasText: name }).locator('.points')

const type = (o, keys) => o.step(() => o.page.keyboard.type(keys))
const press = (o, key) => o.step(() => o.click(key))

/** Alice (the Toll Road Company) against Bastien (Mudtooth's Mob), at the muster. */
async function twoPlayers(o, language, scenario) {
  await o.launchSample({
    language,
    players: 2,
    rounds: 0,
    prepare: (file) => bivouacJson('pair', file),
  })
  await o.go('rounds')
  await o.field('round.scenarioOf', { table: 1 }).selectOption(scenario)
  await expect(o.field('round.scenarioOf', { table: 1 })).toHaveValue(scenario)
}

const NAMES = {
  en: {
    guard: 'Tollgate Halberds',
    scouts: 'Poachers',
    lads: 'Mudtooth’s Lads',
    sneaks: 'Sneaks',
    giant: 'Giant',
    boss: 'Boss Mudtooth',
  },
  fr: {
    guard: 'Hallebardiers du péage',
    scouts: 'Braconniers',
    lads: 'Les Gars de Dent-de-Boue',
    sneaks: 'Fouineurs',
    giant: 'Géant',
    boss: 'Chef Dent-de-Boue',
  },
}

for (const language of LANGUAGES_TRIED) {
  const units = NAMES[language]

  test(`a night raid is refereed from set-up to the standings (${language})`, async ({
    organizer: o,
  }) => {
    await twoPlayers(o, language, 'night-raid')
    const roles = o.main.getByTitle(o.t('round.swapRoles'))
    if ((await roles.innerText()).includes('Alice')) await roles.click()
    await expect(roles).toContainText('Bastien')
    const pack = await o.savePdf('raid.pdf')
    for (const key of ['raid.sheet.vigilance', 'raid.sheet.cards']) expect(pack).toContain(o.t(key))

    await o.click('desk.referee')
    await o.look('raid-muster')
    await o.click('desk.begin')
    await expect(card(o)).toContainText('150 cm')
    await o.look('raid-camp')
    await type(o, '\n')
    await o.field('raid.postOf', { unit: units.scouts }).selectOption('patrol')
    await o.look('raid-guard')
    await press(o, 'desk.done')

    // Alice has 1 more Authority, so a 3 against a 4 is a tie.
    await o.page.keyboard.type('34')
    await expect(card(o).locator('.die.unrolled')).toHaveCount(2)
    await o.look('raid-authority')
    await type(o, '62\n')
    await o.look('raid-deployment')
    await press(o, 'desk.deployed')

    await choose(o, units.sneaks)
    await o.field('raid.distance').fill('-5')
    await o.page.keyboard.press('Enter')
    await expect(o.alert).toContainText(o.t('input.tooSmall', { found: -5, limit: 0 }))
    await o.field('raid.distance').fill('40')
    await o.field('raid.obstacle').check()
    await expect(card(o).locator('.odds-exact')).toHaveText(['2/3', '1/3'])
    await o.page.keyboard.type('7\n')
    await expect(o.alert).toContainText(o.t('dice.notAFace', { place: 1, face: 7 }))
    await o.page.keyboard.press('Backspace')
    await o.look('raid-vigilance')
    await type(o, '4\n')
    await expect(log(o)).toContainText(o.t('raid.account.unheard'))

    for (const unit of [units.lads, units.giant]) {
      await choose(o, unit)
      await o.field('raid.distance').focus()
      await type(o, '50\n6\n')
    }
    await expect(log(o)).toContainText(o.t('raid.account.alarm'))
    await o.click('desk.takeBackLast')
    await expect(log(o)).not.toContainText(o.t('raid.account.alarm'))
    await o.menu('undo')
    await expect(log(o)).toContainText(o.t('raid.account.alarm'))
    await press(o, 'raid.endTurn')

    await o.restart()
    await o.go('desk')
    await o.look('desk-tables')
    await o.click('desk.resume')
    await expect(card(o)).toContainText(o.t('raid.status.chaos'))
    await expect(card(o)).toContainText(o.t('raid.toPlay', { names: ['Alice'] }))
    await o.look('raid-chaos')
    await o.step(() =>
      card(o)
        .getByRole('button', { name: o.t('raid.action.return') })
        .click(),
    )
    await expect(card(o)).toContainText(o.t('raid.toPlay', { names: ['Bastien'] }))
    await o.step(() => card(o).getByRole('button', { name: units.giant }).dblclick())
    await o.field('raid.anyHit').selectOption({ label: units.scouts })
    await press(o, 'desk.destroyed')
    // Each card then takes one key: E for a defender who leaves, and Enter for an attacker.
    while (await card(o).locator('.face').count()) {
      const isAlices = (await card(o).innerText()).includes(
        o.t('raid.toPlay', { names: ['Alice'] }),
      )
      await expect(card(o).locator('.face:focus')).toBeVisible()
      await type(o, isAlices ? 'e' : '\n')
    }
    await expect(o.field('encounter.lastLosses')).toBeVisible()

    await expect(o.field('entry.scoreOf', { names: ['Alice'] })).toHaveValue('45')
    await expect(o.field('entry.scoreOf', { names: ['Bastien'] })).toHaveValue('6')
    await o.look('raid-end')
    await press(o, 'desk.sign')
    await o.look('raid-signed')
    await o.click('aftermath.title')
    await expect(o.main).not.toContainText(o.t('aftermath.scores'))
    await o.go('desk')
    await o.click('overview.allStandings')
    await expect(standingOf(o, 'Alice')).toHaveText('3')
    await expect(standingOf(o, 'Bastien')).toHaveText('0')
  })

  test(`an encounter is refereed from set-up to the standings (${language})`, async ({
    organizer: o,
  }) => {
    await twoPlayers(o, language, 'encounter')
    await o.go('settings')
    await o.click('settings.tab.rules')
    await o.field('setting.encounterBudgetRoll').check()
    await o.field('setting.encounterTerrain').selectOption('random')
    await expect(o.status).toContainText(o.t('setting.encounterTerrain'))
    await o.look('settings-rules')
    const pack = await o.savePdf('encounter.pdf')
    expect(pack).toContain(o.t('encounter.sheet.rolls'))
    expect(PIECE_KINDS.some((kind) => pack.includes(`${o.t(`piece.${kind}`)} 1`))).toBe(true)

    await o.go('desk')
    await o.click('desk.referee')
    await o.field('trait.of', { trait: o.t('trait.aggression'), unit: units.boss }).fill('3')
    await o.page.keyboard.press('Enter')
    await expect(o.status).toContainText(units.boss)
    await o.click('desk.begin')
    await expect(card(o)).toBeVisible()
    await type(o, 'r')

    // Bastien has six dice to Alice's four, and all of his hit.
    const bastienFirst = (await card(o).locator('.pools b').first().innerText()) === 'Bastien'
    await o.page.keyboard.type(bastienFirst ? '4564561123' : '1123456456')
    await o.look('encounter-roles')
    await type(o, '\n')
    await expect(card(o).locator('polygon').first()).toBeVisible()
    await o.look('encounter-terrain')
    await press(o, 'desk.done')

    await o.page.keyboard.type('44\n')
    await expect(o.alert).toContainText(o.t('dice.wanted', { count: 17, given: 2 }))
    await o.look('encounter-command')
    await type(o, '1111111' + '66661111' + '\n')
    await expect(card(o)).toContainText(o.t('encounter.step.pick', { names: ['Alice'] }))
    await o.look('encounter-pick')
    await press(o, 'encounter.toReserve')
    await expect(card(o)).toContainText(o.t('encounter.step.pick', { names: ['Bastien'] }))
    await press(o, 'encounter.toReserve')
    await o.look('encounter-deployment')
    await press(o, 'desk.deployed')
    await type(o, '51\n')
    await o.look('encounter-length')
    await press(o, 'encounter.beginPlay')

    await o.field('encounter.losses').selectOption({ label: units.guard })
    await press(o, 'desk.destroyed')
    for (let turn = 1; turn <= 4; turn++) {
      if (turn === 2) await o.look('encounter-turn')
      await press(o, 'encounter.endTurn')
      await press(o, 'encounter.endTurn')
      for (const die of turn === 1 ? ['3\n', '6\n'] : []) await type(o, die)
      if (turn === 4) {
        await expect(card(o).locator('.odds-exact')).toHaveText(['5/6', '1/6'])
        await o.look('encounter-clock')
      }
      await type(o, '6\n')
    }
    await expect(card(o)).toContainText(o.t('ending.clock', { total: 24 }))
    await press(o, 'desk.sign')
    await o.click('overview.allStandings')
    await expect(standingOf(o, 'Bastien')).toHaveText('3')
    await expect(o.main).toContainText('+290')
  })

  test(`the planner draws an approach, and keeps it (${language})`, async ({ organizer: o }) => {
    await o.launchSample({ language })
    await o.go('desk')
    await o.click('planner.title')
    const rows = o.main.locator('tbody tr')
    for (let count = 1; count <= 6; count++) {
      await o.click('planner.add')
      await expect(rows).toHaveCount(count)
    }
    // A 6 at 80 cm, then 4+ at 70 cm with vigilance 6.
    await expect(rows.nth(1)).toContainText(o.words.percent(1 / 12))
    await o.look('planner')
    await o.restart()
    await o.go('desk')
    await o.click('planner.title')
    await expect(o.main.locator('tbody tr')).toHaveCount(6)
  })
}

test('a table and a quick battle with no list run at once', async ({ organizer: o }) => {
  const prepare = (file) =>
    [
      ['pair', file],
      ['enlist', file, 'Zoé'],
    ].forEach((args) => bivouacJson(...args))
  await o.launchSample({ players: 2, rounds: 0, prepare })
  await o.go('desk')
  await o.click('desk.referee')
  await o.click('desk.begin')
  await expect(card(o)).toBeVisible()
  await press(o, 'dice.roll')

  await o.click('desk.quick')
  await o.field('round.scenario').selectOption('night-raid')
  await o.dialog.getByLabel(o.t('role.defender')).selectOption({ label: 'Zoé' })
  await o.look('quick-battle')
  await o.click('desk.muster')
  await o.field('desk.noList').fill('3')
  await o.click('desk.begin')
  await expect(o.main).toContainText('Unit 3')
  await expect(card(o)).toContainText('Zoé: lay out the camp')

  await o.click('round.andTable', { round: 1, table: 1 })
  await expect(card(o)).toContainText('Lay out the terrain')
})
