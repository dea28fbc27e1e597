import { readFileSync } from 'node:fs'
import writeXlsxFile from 'write-excel-file/node'
import { bivouacJson } from '../support/cli'
import { LOOSE, OWB_REGULAR } from '../support/text-lists'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const cell = (o, column, unit) => o.field('trait.of', { trait: o.t(column), unit })
const columns = (o, group) =>
  o.main.getByRole('radio', { name: o.t(`editor.group.${group}`) }).check()

async function emptyCampaign(o, language, ...options) {
  o.file = o.folder.at('club.bivouac.json')
  bivouacJson('new', o.file, '--name', 'Fen war', ...options)
  await o.launch({ language, file: o.file })
  await o.go('players')
}

for (const language of LANGUAGES_TRIED) {
  test(`players come from a workbook, and a list from cells with a column reassigned (${language})`, async ({
    organizer: o,
  }) => {
    await emptyCampaign(o, language, '--game', 'napoleonic')
    const players = [
      ['Inscrits'],
      ['Prénom', 'Nom', 'Équipe'],
      ['Ann', 'Roy', 'Nord'],
      ['Bob', 'Lee', 'Sud'],
    ]
    await o.drop(o.write('club.xlsx', await writeXlsxFile(players).toBuffer()))
    await expect(o.dialog).toContainText('Ann Roy, Bob Lee')
    await o.look('import-players')
    await o.click('players.addCount', { count: 2 })
    await expect(o.field('players.team')).toHaveValue('Nord')

    await o.paste(
      'Régiment\tHommes\tCoût\n1er Léger\t24\t120\nGarde à pied\t32\t1 250 pts\nTotal\t\t1370',
    )
    await o.field('import.column', { number: 2 }).selectOption('models')
    await expect(o.dialog).toContainText(o.t('count.models', { count: 56 }))
    await o.look('import-cells')
    await o.click('import.submit', { count: 1 })
    await columns(o, 'morale')
    await expect(cell(o, 'trait.quality', 'Garde à pied')).toHaveValue('elite')
    await expect(cell(o, 'trait.light', '1er Léger')).toBeChecked()
    await o.look('editor-morale')
  })

  test(`a loose paste is finished in the editor, and its next version shows what changed (${language})`, async ({
    organizer: o,
  }) => {
    await emptyCampaign(o, language)
    await o.click('menu.pasteList')
    await o.page.keyboard.insertText(LOOSE)
    await o.look('paste')
    await o.click('paste.read')
    await expect(o.dialog).toContainText('on se voit jeudi')
    await o.field('import.ownerOf', { source: o.t('import.pasted') }).fill('Ann')
    await o.click('import.submit', { count: 1 })
    await expect(o.button('editor.ignore')).toHaveCount(2)
    await o.look('editor-unread')
    await o.button('editor.ignore').first().click()
    await expect(o.button('editor.ignore')).toHaveCount(1)
    await o.click('editor.ignore')

    await o.field('editor.newUnit').fill('3 Ogres, clubs 900')
    await o.page.keyboard.press('Enter')
    await expect(o.main).toContainText(o.t('editor.over', { points: 150 }))
    await cell(o, 'roster.models', 'Reed Spears').fill('25')
    await o.page.keyboard.type('\n8\n')
    await expect(cell(o, 'roster.models', 'Ogres')).toBeFocused()
    await o.page.keyboard.press('Alt+ArrowUp')
    await expect
      .poll(() => o.unitNames())
      .toEqual(['Fen Lord', 'Reed Spears', 'Ogres', 'Hound Keepers'])
    await expect(cell(o, 'roster.models', 'Ogres')).toBeFocused()
    await o.page.keyboard.press('Control+d')
    await expect(o.main.locator('tfoot .total')).toHaveText(['40', '3050'])
    await o.menu('undo')
    await cell(o, 'editor.joins', 'Fen Lord').selectOption({ label: 'Reed Spears' })
    await expect(o.main.locator('tfoot .total')).toHaveText(['37', '2150'])
    await o.look('editor-list')

    await columns(o, 'scenarios')
    for (const unit of ['Ogres', 'Hound Keepers']) await o.field('editor.select', { unit }).check()
    await cell(o, 'trait.scout', 'Ogres').check()
    await expect(cell(o, 'trait.scout', 'Hound Keepers')).toBeChecked()
    await o.look('editor-traits')
    await columns(o, 'details')
    await o.look('editor-details')

    await o.paste(OWB_REGULAR.replace('Hound Keepers', 'Kennel Men'))
    await expect(o.dialog).toContainText(
      o.t('changes.summary', { added: 1, changed: 2, removed: 2 }),
    )
    await o.field('changes.linkOf', { unit: 'Kennel Men' }).selectOption({ label: 'Hound Keepers' })
    await o.look('import-changes')
    await o.click('import.submit', { count: 1 })
    await expect(o.dialog).toHaveCount(0)
    await o.restart()
    await o.go('players')
    await columns(o, 'scenarios')
    await expect(cell(o, 'trait.scout', 'Kennel Men')).toBeChecked()
  })
}

test('a list on paper is typed in without waiting', async ({ organizer: o }) => {
  await emptyCampaign(o, 'en')
  await o.page.keyboard.type('Ann')
  await o.click('players.addCount', { count: 1 })
  await o.click('editor.typeIn')
  await expect(o.field('editor.newUnit')).toBeFocused()
  await o.page.keyboard.type('Baron, general 120\n20 Pikes 180\n5 Hussars 150\n')
  await expect(o.main).toContainText('450 of 2000 pts')
  expect(await o.unitNames()).toEqual(['Baron', 'Pikes', 'Hussars'])
})

test('the vision index is exported, and imported over another', async ({ organizer: o }) => {
  await o.launchSample()
  await o.go('vision')
  await o.willChoose(o.file)
  await o.click('vision.export')
  await expect(o.alert).toContainText('never replaces a campaign')
  await o.willChoose(o.folder.at('index.json'))
  await o.click('vision.export')
  await expect(o.status).toContainText('index.json')
  const index = JSON.parse(readFileSync(o.folder.at('index.json'), 'utf8'))

  for (const [content, outcome] of [
    ['{"factions": 3}', o.alert],
    [JSON.stringify({ ...index, factions: [{ ...index.factions[0], en: 'Goatfolk' }] }), o.status],
  ]) {
    const choosing = o.page.waitForEvent('filechooser')
    await o.click('vision.import')
    await (await choosing).setFiles(o.write('other.json', content))
    await expect(outcome).toContainText(/faction/)
  }
  await expect(o.main).toContainText(/Goatfolk.*Lizardmen/)
  await o.menu('undo')
  await expect(o.main).not.toContainText('Goatfolk')
})

for (const language of LANGUAGES_TRIED) {
  test(`a text is settled line by line, and doubts are asked about (${language})`, async ({
    organizer: o,
  }) => {
    await emptyCampaign(o, language, '--game', 'napoleonic')
    const importFor = async (name) => {
      await o.dialog.getByPlaceholder(o.t('import.ownerHint')).fill(name)
      await o.click('import.submit', { count: 1 })
    }
    await o.paste('Fen Lord\nReed Spears\nshields\nMarsh Bows')
    await o.click('import.lines.makeUnits', { count: 4 })
    await o.field('import.lines.roleOf', { line: 3 }).selectOption('gear')
    await o.look('import-lines')
    await importFor('Ann')
    await expect.poll(() => o.unitNames()).toEqual(['Fen Lord', 'Reed Spears', 'Marsh Bows'])

    await o.paste('Unit;Quality;PF\nFen Lord;Line;4\nReed Pikes;Crack;6\nMarsh Bows;Line;5')
    await o.field('changes.inDoubt', { unit: 'Reed Pikes' }).selectOption({ label: 'Reed Spears' })
    await o.look('import-doubts')
    await o.click('import.submit', { count: 1 })
    await o.field('import.whichQuality', { word: 'Crack' }).selectOption('elite')
    await o.saving(() => o.click('import.submit', { count: 1 }))
    await columns(o, 'morale')
    await expect(cell(o, 'trait.quality', 'Reed Pikes')).toHaveValue('elite')

    await o.drop(
      o.write(
        'list.txt',
        readFileSync(new URL('../fixtures/lists/total-as-unit.txt', import.meta.url)),
      ),
    )
    await expect(o.dialog).toContainText('Spießknechte')
    await o.look('import-text')
  })
}
