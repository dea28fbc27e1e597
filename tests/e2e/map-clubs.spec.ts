/** Three clubs' map campaigns, each run for five turns with nothing kept on paper. */
import { bivouacJson } from '../support/cli'
import { BANNER_CLUB, MARCHING_CLUB, TILE_CLUB } from '../fixtures/map-clubs'
import { record } from './club-steps'
import {
  dragForce,
  giveOrders,
  launchClub,
  level,
  mapTab,
  marker,
  openRegion,
  paint,
  places,
  points,
  raise,
  resolve,
  savedCampaign,
  score,
  tool,
} from './map-steps'
import { expect, LANGUAGES_TRIED, test } from './organizer'

for (const language of LANGUAGES_TRIED) {
  test(`banners march, fortify, raze and fight (${language})`, async ({ organizer: o }) => {
    await launchClub(o, language, BANNER_CLUB, ['Ann', 'Bob'])
    await o.saving(() => o.click('map.deal'))
    expect(points(o)).toEqual({ Ann: 10, Bob: 10 })
    await level(o, ['C3', 'H3'])
    await paint(o, 'terrain', 'mountain', ['D3'])
    await tool(o, 'place')
    await dragForce(o, 'Ann 1', 'C3')
    await dragForce(o, 'Bob 1', 'H3')
    await tool(o, 'order')
    await dragForce(o, 'Ann 1', 'D3', async () => {
      await expect(o.main.locator('.caption')).toContainText('3+')
      await o.look('map-drag')
    })
    await dragForce(o, 'Bob 1', 'G3')
    await resolve(o, 1, { look: 'map-turn' })

    await giveOrders(o, { 'Ann 1': { action: 'Raze', path: 'E3' }, 'Bob 1': 'E3' })
    await expect(o.main.getByRole('checkbox', { name: o.t('orders.force') })).toBeVisible()
    await o.look('map-orders')
    await resolve(o, 2)
    expect([places(o), points(o)]).toEqual([
      { 'Ann 1': 'E3', 'Bob 1': 'F3' },
      { Ann: 11, Bob: 12 },
    ])

    await mapTab(o, 'map')
    await raise(o, 'Bob', 'G3')
    await giveOrders(o, { 'Ann 1': 'F3', 'Bob 1': { action: 'Fortify' } })
    await resolve(o, 3, { look: 'map-turn-battle' })
    await expect(o.main).toContainText('Fortified +200, Support +100')
    await o.look('map-round')
    await score(o, [300, 900])

    await giveOrders(o, { 'Ann 1': 'D3', 'Bob 1': 'E3' })
    await resolve(o, 4)
    await giveOrders(o, { 'Ann 1': { action: 'Recover' }, 'Bob 2': 'F3' })
    await resolve(o, 5)
    expect([places(o), points(o)]).toEqual([
      { 'Ann 1': 'D3', 'Bob 1': 'E3', 'Bob 2': 'F3' },
      { Ann: 11, Bob: 13 },
    ])

    await o.restart()
    await o.go('map')
    await o.field('standings.asOf').fill('3')
    await expect(o.main).toContainText(o.t('turn.fallsBack', { name: 'Ann 1', region: 'E3' }))
    await o.look('map-history')

    await o.go('rounds')
    await o.click('round.number', { round: 3 })
    await o.type(o.main.locator('td.scores').getByRole('textbox').first(), '2000')
    await expect(o.dialog).toContainText(o.t('impact.of.misfits'))
    await o.look('map-correction')
    await o.saving(() => o.click('impact.submit'))
    expect(places(o)).toMatchObject({ 'Ann 1': 'D3', 'Bob 1': 'E3' })
  })

  test(`victories buy tiles, and a mine pays for a larger army (${language})`, async ({
    organizer: o,
  }) => {
    await launchClub(o, language, TILE_CLUB, ['Ann', 'Bob'])
    await level(o, ['B3', 'F3'])
    await paint(o, 'owner', { label: 'Ann' }, ['B3'])
    await paint(o, 'owner', { label: 'Bob' }, ['F3'])

    async function playRound(round, scores, player, purchases) {
      await o.go('rounds')
      await o.click('round.number', { round })
      await o.saving(() => o.click('seating.open', { round }))
      await record(o, ['Ann', scores[0], 'Bob', scores[1]])
      await o.go('map')
      for (const [action, region] of purchases) {
        await openRegion(o, region)
        await o.main
          .getByRole('combobox', { name: o.t('forces.actingFor'), exact: true })
          .selectOption({ label: player })
        await o.saving(() => o.main.locator('.offer', { hasText: action }).click())
      }
    }
    await playRound(1, [600, 0], 'Ann', [
      ['Claim', 'C3'],
      ['Mine', 'C3'],
      ['City', 'B3'],
    ])
    await o.look('map-tiles')
    await playRound(2, [0, 400], 'Bob', [
      ['Claim', 'E3'],
      ['Castle', 'E3'],
    ])
    await o.go('rounds')
    await o.button('owed.open', { count: 5 }).click()
    await o.dialog.locator('.lines > *', { hasText: 'C3' }).getByRole('textbox').first().focus()
    await o.look('map-owed')
    await o.saving(() => o.page.keyboard.type('44\n'))
    await o.saving(() => o.click('aftermath.rollAll'))
    await o.page.keyboard.press('Escape')
    await playRound(3, [400, 0], 'Ann', [['Seize', 'E3']])
    await o.go('players')
    await o.click('army.tab.army')
    await o.saving(() => o.main.getByRole('button', { name: 'Hire' }).click())
    await playRound(4, [0, 250], 'Bob', [['Seize', 'C3']])
    await playRound(5, [0, 0], 'Ann', [])

    expect(savedCampaign(o).rounds[3].battles[0].sides.map(({ budget }) => budget)).toEqual([
      2050, 2000,
    ])
    const lines = bivouacJson('standings', o.file).standings.map(({ player, points, tracks }) => [
      player,
      points,
      tracks,
    ])
    expect(lines).toEqual([
      ['Ann', 3, { empire: 0, gold: 30 }],
      ['Bob', 2, { empire: 0, gold: 0 }],
    ])
    await o.go('overview')
    await expect(o.main).not.toContainText(o.t('misfit.cancelAction'))
  })

  test(`corps march in fog, eat, and leave a garrison (${language})`, async ({ organizer: o }) => {
    await launchClub(o, language, MARCHING_CLUB, ['Ann', 'Bob'])
    for (const name of ['Ann', 'Bob']) {
      const corps = o.write(`${name}.csv`, 'Unit;Models\nFirst;8\nSecond;8\nHorse;4')
      bivouacJson('enlist', o.file, name, corps)
    }
    await o.restart()
    await o.go('map')
    await level(o, ['A4', 'L4'])
    await paint(o, 'border', 'road', ['A4', 'F4'])
    await paint(o, 'owner', { label: 'Ann' }, ['A4'])
    await tool(o, 'order')
    for (const [player, region] of [
      ['Bob', 'L4'],
      ['Ann', 'A4'],
    ]) {
      await raise(o, player, region)
      if (player === 'Ann') await o.saving(() => o.type(o.field('army.addMark'), 'Depot'))
      await o.main
        .locator('.aside')
        .getByRole('button', { name: `${player} 1` })
        .click()
      await o.main.getByText(o.t('forces.makeUp')).click()
      for (const unit of ['First', 'Second', 'Horse']) {
        await o.saving(() => o.main.getByRole('checkbox', { name: unit }).check())
      }
    }
    await o.saving(() => o.type(o.field('forces.pace').last(), '12'))
    await o.look('map-force')
    await dragForce(o, 'Ann 1', 'E4')
    await resolve(o, 1)

    await marker(o, 'Ann 1').click()
    await o.click('forces.split')
    await o.dialog.getByRole('checkbox', { name: 'Horse' }).check()
    await o.look('map-split')
    await o.saving(() => o.click('forces.doSplit'))
    await giveOrders(o, { 'Ann 1': 'C4', 'Bob 1': 'J4' })
    await resolve(o, 2)
    await giveOrders(o, { 'Bob 1': 'H4' })
    await resolve(o, 3)

    const reportOf = async (name) => {
      await o.click('report.copyFor', { name })
      await expect
        .poll(() => o.app.evaluate(({ clipboard }) => clipboard.readText()))
        .toContain(o.t('report.title', { name, round: savedCampaign(o).rounds.length + 1 }))
      return o.app.evaluate(({ clipboard }) => clipboard.readText())
    }
    expect(await reportOf('Ann')).not.toContain('Bob')
    await giveOrders(o, { 'Bob 1': 'G4' })
    await resolve(o, 4)
    const report = await reportOf('Bob')
    expect([report.includes('Ann 2'), report.includes('Ann 1')]).toEqual([true, false])
    await o.click('report.printFor', { name: 'Bob' })
    const printed = await o.savePdf('report.pdf')
    expect([printed.includes('Ann 2'), printed.includes('Ann 1')]).toEqual([true, false])

    await giveOrders(o, { 'Bob 1': 'E4' })
    await resolve(o, 5, { look: 'map-walkover' })
    await expect(o.main).toContainText(o.t('result.walkover', { names: ['Bob'] }))
    expect(places(o)).toEqual({ 'Ann 1': 'C4', 'Ann 2': 'D4', 'Bob 1': 'E4' })
    const strengthOf = (name) =>
      bivouacJson('army', o.file, name).units.map(({ strength }) => strength)
    expect([strengthOf('Ann'), strengthOf('Bob')]).toEqual([
      [8, 8, 7],
      [7, 8, 8],
    ])
    await o.go('map')
    await mapTab(o, 'rules')
    await o.look('map-rules')
  })
}

test('a marker is dragged by hand on a drawn map, with no orders, and the map zooms', async ({
  organizer: o,
}) => {
  await o.launchSample()
  await o.go('map')
  const [first, second] = bivouacJson('map', o.file).regions.map(({ name }) => name)
  await raise(o, 'Alice', first)
  await dragForce(o, 'Alice 1', second)
  expect(places(o)).toEqual({ 'Alice 1': second })
  await expect(o.button('turn.resolve', { round: 3 })).toHaveCount(0)
  const { width } = await marker(o, 'Alice 1').boundingBox()
  await o.click('map.zoomIn')
  await expect
    .poll(async () => (await marker(o, 'Alice 1').boundingBox()).width)
    .toBeGreaterThan(1.4 * width)
  await o.look('map-marker')
  await o.saving(() => o.menu('undo'))
  expect(places(o)).toEqual({ 'Alice 1': first })
})

test('the sample of banners shows every force, and its last marches', async ({ organizer: o }) => {
  o.file = o.folder.at('banners.bivouac.json')
  bivouacJson('sample', o.file, '--preset', 'banners')
  await o.launch({ file: o.file })
  await o.go('map')
  const onTheMap = Object.values(places(o)).filter(Boolean)
  await expect(o.main.locator('.stage [data-force]')).toHaveCount(onTheMap.length)
  await expect(o.main.locator('.trail.march').first()).toBeVisible()
  await o.lookInBoth('map-banners')
})
