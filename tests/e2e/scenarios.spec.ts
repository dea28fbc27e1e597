import { readFileSync } from 'node:fs'
import { shippedPreset } from '../../shared/campaign/presets/shipped'
import { expect, test } from './organizer'

const row = (o, table = 1) => o.main.locator('tbody tr').nth(table - 1)
const card = (o, name) => o.main.getByRole('listitem', { name, exact: true })

async function begin(o, preset, names) {
  await o.createCampaign('Autumn', () =>
    o.dialog
      .getByRole('radio', { name: o.words.text(shippedPreset(preset).name) })
      .first()
      .check(),
  )
  await o.button('next.addPlayers').click()
  await o.page.keyboard.insertText(names.join('\n'))
  await o.saving(() => o.click('players.addCount', { count: names.length }))
}

async function pair(o, round) {
  await o.go('rounds')
  await o.click('round.number', { round })
  await o.saving(() => o.click('next.pair', { round }))
}

const win = (o, name) =>
  o.saving(async () => {
    const scores = o.main.getByRole('row').filter({ hasText: name }).getByRole('textbox')
    for (const field of await scores.all()) await field.fill('0')
    await o.type(o.field('entry.scoreOf', { names: [name] }), '500')
    if (await scores.last().evaluate((field) => field === document.activeElement)) {
      await o.page.keyboard.press('Enter')
    }
  })

async function writeScenario(o) {
  await o.go('scenarios')
  await o.saving(() => o.click('library.new'))
  await o.saving(() => o.type(o.field('library.name'), 'The <i>well</i>'))
  await o.field('library.briefing').fill('Whoever holds the well drinks.')
  await o.saving(() => o.page.keyboard.press('Tab'))
  await o.saving(() => o.type(o.field('library.turns'), '1'))
  await o.saving(() => o.type(o.field('library.budget').first(), '80'))
  await o.saving(() => o.type(o.field('library.addObjective'), 'Hold the well'))
  await o.saving(() => o.type(o.field('diceTable.cell', { column: 'Points', number: 1 }), '4'))

  await o.click('library.draw')
  for (const kind of ['objective', 'wood']) {
    await o.saving(() => o.click('board.add', { kind: o.t(`piece.${kind}`) }))
  }
  await o.type(o.field('board.depthMm'), '30')
  await expect(o.alert).toContainText('Attacker is not wholly on the table.')
  await o.lookInBoth('scenario-board')
  await o.click('action.done')
  await o.lookInBoth('scenario-editor')
}

test('a scenario is written, exported, played at the desk and printed', async ({
  organizer: o,
}) => {
  await o.launchSample({ players: 4, rounds: 2 })
  await writeScenario(o)
  await o.willChoose(o.folder.at('well.json'))
  await o.click('library.export')
  await expect(o.status).toContainText('well.json')
  await o.click('action.done')
  const exported = JSON.parse(readFileSync(o.folder.at('well.json'), 'utf8'))
  await o.pickFile(
    () => o.click('library.import'),
    o.write('narrow.json', JSON.stringify({ ...exported, widthMm: 900 })),
  )
  await expect(o.alert).toContainText('narrow.json')
  await o.saving(() =>
    o.pickFile(
      () => o.click('library.import'),
      o.write('copy.json', JSON.stringify({ ...exported, name: 'Copy' })),
    ),
  )
  await o.saving(() => o.click('territory.remove', { name: 'Copy' }))

  await pair(o, 3)
  await o.click('choosing.forRound', undefined, o.main)
  await o.saving(() => o.button('choice.scenarioWay.draw').first().click())
  await expect(row(o).getByRole('rowheader')).toHaveAttribute(
    'title',
    /that these players have not played yet/,
  )
  await o.lookInBoth('round-drawn')
  await o.go('scenarios')
  await expect(card(o, 'Night raid')).toContainText(/The attacker won \d of 2/)
  await o.lookInBoth('scenario-library')
  await o.saving(() => o.click('library.playAt', { table: 1 }, card(o, 'The <i>well</i>')))

  await o.go('rounds')
  await expect(row(o)).toContainText(/scenario −20/)
  const pack = await o.savePdf('well.pdf')
  for (const text of [
    'The <i>well</i>',
    'Whoever holds the well drinks.',
    'Hold the well',
    'Wood 1',
  ]) {
    expect(pack).toContain(text)
  }

  const [name] = await row(o).locator('.player-name').allInnerTexts()
  await o.click('desk.referee', undefined, row(o))
  await o.click('desk.begin')
  await o.look('plain-deployment')
  await o.step(() => o.click('desk.deployed'))
  await o.step(() => o.click('plain.scoreFor', { names: [name], text: 'Hold the well' }))
  await o.lookInBoth('plain-turn')
  await o.restart()
  await o.go('desk')
  await o.click('desk.resume')
  for (let half = 0; half < 2; half++) await o.step(() => o.click('encounter.endTurn'))
  await o.step(() => o.click('desk.sign'))
  await expect(o.main).toContainText(o.t('result.crushing', { names: [name] }))
})

test('the story is followed down two branches, and refuses a loop', async ({ organizer: o }) => {
  await o.launch({ language: 'fr' })
  await begin(o, 'story', ['Ann', 'Bob'])
  await pair(o, 1)
  await win(o, 'Ann')
  await pair(o, 2)
  await expect(o.main).toContainText('Des feux sur la crête')
  await expect(o.field('round.scenarioOf', { table: 1 })).toHaveValue('night-raid')
  await expect(row(o)).toContainText(/2200 pts \(avantage \+10/)
  await o.look('round-story')

  for (let change = 0; change < 2; change++) await o.saving(() => o.menu('undo'))
  await o.click('round.number', { round: 1 })
  await win(o, 'Bob')
  await pair(o, 2)
  await expect(o.field('round.scenarioOf', { table: 1 })).toHaveValue('rearguard')
  await win(o, 'Ann')

  await o.go('scenarios')
  await o.click('library.tab.story')
  await expect(o.main.locator('.story-link.taken')).toHaveCount(2)
  await expect(o.field('story.title')).toHaveValue('Les deux gués')
  await o.lookInBoth('story')
  await o.field('story.ifDrawn').selectOption({ label: 'Les bornes' })
  await expect(o.alert).toContainText('ramènerait à lui-même')
  await expect(o.field('story.ifDrawn')).toHaveValue('chapter-7')
  await o.saving(() => o.field('story.ifDrawn').selectOption('new'))
  await expect(o.main.locator('.chapter')).toHaveCount(11)
})

test('a Conquest is won on the map', async ({ organizer: o }) => {
  await o.launch()
  await begin(o, 'conquest', ['Ann', 'Bob'])
  await o.go('map')
  await o.saving(() => o.click('map.deal'))
  await pair(o, 1)
  await o.go('map')
  const regions = o.main.locator('.handle')
  const bobs = await regions
    .and(o.main.getByRole('button', { name: /\(Bob\)/ }))
    .getAttribute('aria-label')
  await o.main.getByRole('button', { name: bobs }).press('Enter')
  await o.saving(() => o.main.getByRole('button', { name: /1 · / }).click())
  await o.lookInBoth('map-region')

  for (const round of [1, 2, 3, 4]) {
    await (round === 1 ? o.go('rounds') : pair(o, round))
    await win(o, 'Ann')
  }
  await o.go('map')
  const anns = regions.and(o.main.getByRole('button', { name: /\(Ann\)/ }))
  await expect(anns).toHaveCount(5)
  await o.field('standings.asOf').fill('1')
  await expect(anns).toHaveCount(2)
  await o.click('sheets.print')
  expect(await o.savePdf('map.pdf')).toContain(bobs.replace(' (Bob)', ''))
  await o.go('overview')
  await o.main.getByRole('button', { name: /first place to Ann/ }).click()
  await expect(o.main).toContainText('Ann holds 5 territories, which ends the campaign.')
})

test('the wizard opens a sample, takes last season’s settings, and forecasts', async ({
  organizer: o,
}) => {
  await o.launch()
  await o.button('welcome.new').click()
  await o.click('create.compare')
  await expect(o.dialog.locator('.runaway')).toHaveCount(2)
  await o.lookInBoth('wizard')
  await o.click('create.sampleOf', { preset: shippedPreset('conquest').name })
  await o.go('map')
  await o.lookInBoth('map')

  await o.go('standings')
  await o.click('standings.tab.forecast')
  await expect(o.main.locator('.chance')).toHaveCount(8)
  await expect(o.main.locator('.runaway')).toHaveCount(2)
  await o.lookInBoth('forecast')

  await o.menu('new')
  await o.dialog.getByRole('radio', { name: o.t('preset.last.name') }).check()
  await o.willChoose(o.folder.at('next.bivouac.json'))
  await o.type(o.field('settings.name'), 'Next year')
  await expect(o.page).toHaveTitle('Next year – Bivouac')
  await o.go('map')
  await expect(o.main.locator('.handle')).toHaveCount(14)

  const photo = o.write('photo.png', await o.main.locator('.stage').screenshot())
  await o.main.getByText(o.t('map.change')).click()
  for (const [bytes, key, facts] of [
    ['<svg onload="alert(1)"/>', 'map.notAPicture'],
    [readFileSync(photo).subarray(0, 12), 'map.notAPicture'],
    [Buffer.alloc(6 * 1024 * 1024), 'map.pictureTooLarge', { limit: 5 }],
  ]) {
    await o.pickFile(() => o.click('map.picture'), o.write(`bad-${bytes.length}.png`, bytes))
    await expect(o.alert).toContainText(`bad-${bytes.length}.png: ${o.t(key, facts)}`)
  }
  await o.saving(() => o.pickFile(() => o.click('map.picture'), photo))
  const pin = o.main.locator('.pin').first()
  const before = await pin.boundingBox()
  await o.saving(() =>
    pin.dragTo(o.main.locator('.stage'), { targetPosition: { x: 400, y: 60 }, force: true }),
  )
  await o.restart()
  await o.go('map')
  expect(await o.main.locator('.pin').first().boundingBox()).not.toEqual(before)
  await o.look('map-picture')
})

test('a click that leaves a field does not put its old text back', async ({ organizer: o }) => {
  await o.launchSample({ players: 4, rounds: 0 })
  await o.go('scenarios')
  await o.saving(() => o.click('library.new'))
  for (const objective of ['Hold the well', 'Burn the mill']) {
    await o.saving(() => o.type(o.field('library.addObjective'), objective))
  }
  const first = o.field('diceTable.cell', { column: o.t('library.objectives'), number: 1 })
  const removeSecond = o.button('diceTable.remove', { number: 2 })
  await first.fill('Hold the bridge')
  // In one task, so that the click surely comes before the field has been saved.
  await removeSecond.evaluate((button) => {
    button.focus()
    button.click()
  })
  await expect(removeSecond).toBeHidden()
  await expect(first).toHaveValue('Hold the bridge')
})
