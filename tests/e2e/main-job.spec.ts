import { bivouacJson } from '../support/cli'
import { clubList } from '../support/lists'
import { readPdf } from '../support/pdf'
import { expect, test } from './organizer'

const PLAYERS = ['Anaïs', 'Bob', 'Cécile', 'Dai', 'Émile', 'Fatou', 'Grzegorz Żak', 'Hélène']
const WORDS = ['Amber', 'Birch', 'Cinder', 'Dusk', 'Ember', 'Frost', 'Gorse', 'Heath']
const LISTS = WORDS.map(clubList)

const scores = (o) => o.main.locator('tbody').getByRole('textbox')
const playersAt = (o, table) =>
  o.main
    .locator('tbody tr')
    .nth(table - 1)
    .locator('.player-name')
    .allInnerTexts()
const pointsOf = (o, name) => o.main.getByRole('row').filter({ hasText: name }).locator('.points')

async function createCampaign(o) {
  await o.look('welcome')
  await o.button('welcome.new').click()
  await o.dialog.getByRole('combobox', { name: o.t('round.scenario') }).selectOption('encounter')
  await o.field('settings.name').fill('Winter war <1> & "co"')
  await o.look('new-campaign')
  o.file = o.folder.at('winter.bivouac')

  await o.willChoose(o.folder.at('winter'))
  await o.page.keyboard.press('Enter')
  await expect(o.page).toHaveTitle('Winter war <1> & "co" – Bivouac')
  await o.look('overview-empty')
}

async function addPlayersAndLists(o) {
  await o.button('next.addPlayers').click()
  await o.page.keyboard.insertText(PLAYERS.map((name) => `- ${name}`).join('\r\n'))
  await o.look('players-paste')
  await o.click('players.addCount', { count: 8 })
  await expect(o.main.getByRole('listitem')).toHaveCount(8)
  await o.look('players-no-list')

  // The last file is not named after its player, and one more is no list at all.
  const nameOf = (index) => (index === 7 ? 'export (3)' : PLAYERS[index].toLowerCase())
  const files = LISTS.map(({ suffix, bytes }, index) => o.write(nameOf(index) + suffix, bytes))
  await o.drop(o.write('photo.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 1])), ...files)
  await expect(o.dialog).toContainText(o.t('list.unknownFormat'))
  await expect(o.button('import.submit', { count: 7 })).toBeEnabled()
  await o.look('import')
  await o.field('import.ownerOf', { source: 'export (3).ros' }).fill('hélène')
  await o.click('import.submit', { count: 8 })

  for (const [index, name] of PLAYERS.entries()) {
    await o.main.getByRole('listitem').filter({ hasText: name }).click()
    await expect.poll(() => o.unitNames()).toEqual(LISTS[index].units)
    await expect(o.main.locator('tfoot .total')).toHaveText(['27', '400'])
  }
  await o.look('roster')
}

async function pair(o, round) {
  await o.go('overview')
  await o.button('next.pair', { round }).click()
  await o.look('attendance')
  await o.click('next.pair', { round })
  await expect(scores(o)).toHaveCount(8)
}

async function savePack(o) {
  await o.click('round.sheets')
  await expect(o.main.locator('canvas[aria-busy=false]').nth(2)).toBeVisible()
  await expect(o.main.locator('canvas').first()).toHaveAttribute('aria-busy', 'false')
  await o.look('sheets')
  await o.willChoose(o.folder.at('pack.pdf'))
  await o.click('sheets.save')
  await expect(o.status).toContainText('pack.pdf')
  const pages = await readPdf(o.folder.at('pack.pdf'))
  await expect(o.main.locator('canvas')).toHaveCount(pages.length)
  return pages.map(({ text }) => text)
}

function checkPack(o, pages, tables) {
  const plain = (key, facts) => o.t(key, facts).replace(/\s+/g, ' ')
  for (const name of PLAYERS) expect(pages[0]).toContain(name)
  for (const [index, page] of pages.entries()) {
    expect(page).toContain('Winter war <1> & "co"')
    expect(page).toContain(`${index + 1} / ${pages.length}`)
  }
  for (const rule of ['raid.rule.guard.title', 'encounter.rule.skirmish.title']) {
    expect(pages[1] + pages[2]).toContain(plain(rule))
  }
  for (const [index, names] of tables.entries()) {
    const head = plain('round.andTable', { round: 1, table: index + 1 })
    const text = pages.filter((page) => page.includes(head)).join(' ')
    expect(text).toContain(plain(index === 1 ? 'raid.sheet.vigilance' : 'encounter.sheet.rolls'))
    expect(pages.join(' ')).toContain(`${plain('pack.slip')} · ${head}`)
    for (const unit of names.flatMap((name) => LISTS[PLAYERS.indexOf(name)].units)) {
      expect(text).toContain(unit)
    }
  }
}

for (const language of ['en', 'fr']) {
  test(`a campaign runs from real lists to printed sheets (${language})`, async ({
    organizer: o,
  }) => {
    await o.launch({ language })
    await createCampaign(o)
    await addPlayersAndLists(o)

    await pair(o, 1)
    await o.field('round.scenarioOf', { table: 2 }).selectOption('night-raid')
    await expect(o.status).toContainText(o.t('scenario.night-raid.name'))
    await o.look('round-paired')
    const tables = await Promise.all([1, 2, 3, 4].map((table) => playersAt(o, table)))
    expect(tables.flat().sort()).toEqual([...PLAYERS].sort())
    checkPack(o, await savePack(o), tables)

    // Table 2 is a raid, which any lead wins; table 3 is within the Old World's margin.
    await o.go('rounds')
    await scores(o).first().click()
    for (const score of ['1 250', '400', '14', '19', '850', '800', '300', '900']) {
      await o.page.keyboard.type(`${score}\n`)
    }
    await expect(o.main).toContainText(o.t('round.progress', { done: 4, total: 4 }))
    await o.look('round-played')
    await o.go('standings')
    for (const [index, points] of [3, 0, 0, 3, 1, 1, 0, 3].entries()) {
      await expect(pointsOf(o, tables.flat()[index])).toHaveText(String(points))
    }
    await o.main.getByRole('button', { name: tables[0][0] }).click()
    await o.look('standings')

    await pair(o, 2)
    const second = await Promise.all([1, 2, 3, 4].map((table) => playersAt(o, table)))
    const met = (pairs) => pairs.map((names) => [...names].sort().join())
    expect(met(second).filter((pair) => met(tables).includes(pair))).toEqual([])

    const [winner, loser] = tables[0]
    await o.click('round.number', { round: 1 })
    await o.field('entry.scoreOf', { names: [loser] }).fill('1400')
    await o.page.keyboard.press('Enter')
    await o.click('impact.submit')
    await o.go('standings')
    await expect(pointsOf(o, loser)).toHaveText('3')
    await o.menu('undo')
    await expect(pointsOf(o, loser)).toHaveText('0')

    await o.restart()
    await o.look('overview')
    await o.go('standings')
    await expect(pointsOf(o, winner)).toHaveText('3')
    await o.go('rounds')
    expect(await playersAt(o, 1)).toEqual(second[0])
    await o.click('round.number', { round: 1 })
    await expect(scores(o).nth(1)).toHaveValue('400')
    await o.menu('redo')
    await expect(scores(o).nth(1)).toHaveValue('1400')
    expect(
      bivouacJson('standings', o.file).standings.find((it) => it.player === loser).points,
    ).toBe(3)
  })
}
