import { say } from '../../shared/core/message'
import { bivouacJson } from '../support/cli'
import { readPdf } from '../support/pdf'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const surface = (o) => o.page.getByRole('application')
const grip = (o, name) => surface(o).getByRole('button', { name, exact: true })
const piece = (o, kind, number) => grip(o, `${o.t(`piece.${kind}`)} ${number}`)
const leader = (o, party) => grip(o, o.t('cover.leaderOf', { unit: say(`cover.party.${party}`) }))
const verdictIs = (o, name) =>
  expect(o.main.locator('.verdict')).toHaveText(o.t(`cover.verdict.${name}`))

async function middleOf(shape) {
  const { x, y, width, height } = await shape.boundingBox()
  return [x + width / 2, y + height / 2]
}

/** Leaves the button down. */
async function carry(o, shape, [x, y]) {
  await o.page.mouse.move(...(await middleOf(shape)))
  await o.page.mouse.down()
  await o.page.mouse.move(x, y, { steps: 4 })
}

async function press(o, ...keys) {
  for (const key of keys) await o.page.keyboard.press(key)
}

async function launchLegion(o, language) {
  o.file = o.folder.at('rim.bivouac.json')
  bivouacJson('new', o.file, '--name', 'Outer Rim', '--game', 'legion')
  bivouacJson('enlist', o.file, 'Ann', o.write('ann.csv', 'Unit,Models,Points\nScouts,4,60'))
  bivouacJson('enlist', o.file, 'Bob', o.write('bob.csv', 'Unit,Models,Points\nGuards,3,70'))
  bivouacJson('pair', o.file)
  await o.launch({ language, file: o.file })
}

for (const language of LANGUAGES_TRIED) {
  test(`a leader is dragged into a wood, and the verdict changes (${language})`, async ({
    organizer: o,
  }) => {
    await launchLegion(o, language)
    await o.go('desk')
    await o.click('desk.referee')
    await o.click('desk.begin')
    await o.choose('ruleSet.cover.name')
    await o.main.getByRole('combobox').first().selectOption({ label: 'Scouts' })
    await o.type(o.field('cover.countOf', { unit: say('cover.party.defenders') }), '3')
    await verdictIs(o, 'none')
    await o.click('board.add', { kind: say('piece.wood') })
    await expect(piece(o, 'wood', 1)).toBeFocused()
    await o.look('board-terrain')
    await leader(o, 'attackers').click()
    await verdictIs(o, 'impossible')

    await carry(o, leader(o, 'attackers'), await middleOf(piece(o, 'wood', 1)))
    await verdictIs(o, 'none')
    await o.page.mouse.up()
    await expect(o.main).toContainText(o.t('cover.figures.shooters', { count: 1, of: 4 }))
    await o.click('board.closeUp')
    await o.look('board-attack')
    await press(o, 'ControlOrMeta+z')
    await verdictIs(o, 'impossible')
    await press(o, 'ControlOrMeta+Shift+z')
    await verdictIs(o, 'none')

    await o.quit()
    await o.launch({ file: o.file })
    await o.go('board')
    await o.field('board.which').selectOption({ index: 1 })
    await verdictIs(o, 'none')
    for (const [at, verdict] of ['impossible', 'none', 'light', 'none', 'light'].entries()) {
      await o.click('cover.case', { number: at + 1 })
      await verdictIs(o, verdict)
    }
    await leader(o, 'defenders').click()
    await o.look('board-lesson')

    await o.choose('board.pane.questions')
    for (const [at, yes] of [true, false, true, false, true, true, true].entries()) {
      await o.main
        .locator('.question')
        .nth(at)
        .getByLabel(o.t(yes ? 'cover.yes' : 'cover.no'), { exact: true })
        .check()
    }
    await verdictIs(o, 'heavy')
    await o.look('board-questions')

    const pack = await o.savePdf('legion.pdf')
    expect(pack).toContain(o.t('piece.wood'))
    expect(pack).toContain(o.t('cover.key.shadows'))
    await o.click('board.guide')
    await o.savePdf('guide.pdf')
    const pages = await readPdf(o.folder.at('guide.pdf'))
    expect(pages).toHaveLength(1)
    expect(pages[0].text.split(o.t('cover.verdict.none'))).toHaveLength(4)
  })
}

test('a piece is drawn, reshaped, measured and kept, by keys alone', async ({ organizer: o }) => {
  await launchLegion(o, 'en')
  await o.go('board')
  const outline = () => piece(o, 'other', 1).getAttribute('points')
  const corners = async () => (await outline()).split(' ').map((it) => it.split(',').map(Number))
  const stride = (way) => Array(4).fill(`Shift+Arrow${way}`)

  await o.button('board.tool.draw').press('Enter')
  await press(
    o,
    'Space',
    ...stride('Right'),
    'Space',
    ...stride('Left'),
    ...stride('Down'),
    'Space',
  )
  await press(o, ...stride('Right'), 'Space', 'Enter')
  await expect(o.alert).toContainText('crosses itself')
  await press(o, 'Backspace', 'Enter')
  await expect(piece(o, 'other', 1)).toBeFocused()
  const [[x, y]] = await corners()

  await press(o, 'ArrowRight', 'Alt+ArrowDown')
  await expect.poll(async () => (await corners())[0]).toEqual([x + 5, y + 0.5])
  await press(o, 'Tab', 'a')
  await expect.poll(corners).toHaveLength(4)
  await press(o, 'Tab', 'Shift+ArrowUp')
  await expect.poll(async () => (await corners())[1]).toEqual([x + 55, y - 24.5])
  await press(o, 'Delete')
  await expect.poll(corners).toHaveLength(3)
  await press(o, 'Delete')
  await expect(o.alert).toContainText('at least three')
  await o.type(o.field('board.height'), '41')
  await expect(o.main).toContainText('Low (41 mm)')

  await o.button('board.tool.ruler').press('Enter')
  await press(o, 'Space', ...stride('Left'), 'Space')
  await expect(surface(o)).toContainText('3.9″')
  await o.field('board.measureIn').selectOption('cm')
  await expect(surface(o)).toContainText('10 cm')

  await o.type(o.field('board.layoutName'), 'The wedge')
  await expect(o.status).toContainText('The wedge')
  await o.menu('dark')
  await o.field('board.which').selectOption({ index: 1 })
  await o.choose('board.pane.terrain')
  await o.button('board.load', { name: 'The wedge' }).press('Enter')
  await expect.poll(corners).toHaveLength(3)
})

test('the camp warns of its pieces, and sixes move Encounter’s', async ({ organizer: o }) => {
  await o.launchSample({ language: 'fr', rounds: 0, prepare: (file) => bivouacJson('pair', file) })
  await o.go('rounds')
  await o.field('round.scenarioOf', { table: 1 }).selectOption('night-raid')
  await o.field('round.scenarioOf', { table: 2 }).selectOption('encounter')
  await o.go('desk')
  await o.button('desk.referee').first().click()
  await o.click('desk.begin')
  await o.click('board.open')
  for (const kind of ['ruin', 'wall', 'hill']) {
    await o.click('board.add', { kind: say(`piece.${kind}`) })
    await expect(surface(o).getByRole('button', { pressed: true })).toHaveAccessibleName(
      new RegExp(o.t(`piece.${kind}`)),
    )
  }
  await expect(o.main).toContainText('Ruine 1 et Mur 2 sont à moins de 5 cm.')
  await o.look('board-camp')
  await o.click('board.toDesk')
  await expect(o.main).toContainText('Colline 3 dépasse de la zone B.')

  await o.click('desk.allTables')
  await o.button('desk.referee').first().click()
  await o.click('desk.begin')
  await expect(o.page.getByRole('log')).toBeVisible()
  await o.step(() => press(o, 'r'))
  await o.click('encounter.drawTerrain')
  await o.choose('choice.encounterTerrain.defender')
  await expect(o.main.locator('.step .odds th').nth(5)).toHaveText(o.t('dice.otherOutcomes'))
  await o.look('encounter-terrain-odds')
  const dice = await o.main.locator('.step .die').count()
  await o.step(() => o.type(o.field('dice.type'), '6'.padEnd(dice, '1')))
  await o.look('encounter-sixes')
  await o.click('encounter.useSixes')
  await o.look('board-sixes')
  const first = surface(o).getByRole('button').first()
  const [x, y] = await middleOf(first)
  await carry(o, first, [x < 600 ? x + 300 : x - 300, y])
  await o.page.mouse.up()
  await expect(o.status).toContainText('déplacer un élément de 30 cm')
  await expect(o.main).not.toContainText(o.t('encounter.freeMove'))
})
