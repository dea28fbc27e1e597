import { strFromU8, unzipSync } from 'fflate'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { houseRules } from '../../../shared/campaign/reports/house-rules'
import { roundReportsOf } from '../../../shared/campaign/reports/round-reports'
import { inMessages, noticeAs } from '../../../shared/sheets/news/markup'
import { renderExport } from '../../../shared/sheets/news/render-export'
import { pairingsNotice, standingsNotice } from '../../../shared/sheets/news/tables'
import { renderPack } from '../../../shared/sheets/render-pack'
import { Club, numbered } from '../../support/club'
import { general, Table, unit } from '../../support/desk'
import { Feud } from '../../support/feud'
import { english, told, valueOf } from '../../support/results'

const TODAY = '2026-03-14'
const exported = (club, format, language = 'en') =>
  renderExport(club.ledger, { format, language }, TODAY)
const SIGNS = ['=1+1', '+33 6', '-x;"y",z', '@everyone', '**[b]a|b_[/b]', '<img src=x>']

function unruly() {
  const club = new Club(SIGNS, { drawPoints: 0.5 })
  club.play([SIGNS[0], 1, SIGNS[1], 1], [SIGNS[2], 0, SIGNS[3], 2.5], [SIGNS[4], 3, SIGNS[5], 0])
  return club
}

test.each([
  ['en', ',', '0.5', '-2.5'],
  ['fr', ';', '0,5', '-2,5'],
])(
  'the CSV in %s has Excel’s separators, and no name starts a formula',
  async (language, delimiter, half, minus) => {
    const csv = await exported(unruly(), 'csv', language)
    const [, ...rows] = Papa.parse(csv.trim(), { delimiter }).data
    const byName = Object.fromEntries(rows.map((row) => [row[1], row]))
    expect(csv[0]).toBe('\ufeff')
    expect(Object.keys(byName).sort()).toEqual(
      SIGNS.map((name, at) => (at < 4 ? `'${name}` : name)).sort(),
    )
    expect([byName["'=1+1"][2], byName[`'${SIGNS[2]}`][9]]).toEqual([half, minus])
  },
)

test('the workbook has four sheets, with names as text and no formula', async () => {
  const feud = new Feud({}, ['=HYPERLINK("x")', 'Bob'])
  feud.pair()
  const files = Object.entries(unzipSync(await exported(feud, 'xlsx', 'fr'))).map(
    ([name, bytes]) => [name, strFromU8(bytes)],
  )
  const xml = Object.fromEntries(files)
  expect(
    [...xml['xl/workbook.xml'].matchAll(/<sheet [^>]*name="([^"]+)"/g)].map(([, name]) => name),
  ).toEqual(['Joueurs', 'Résultats', 'Classement', 'Unités'])
  expect(xml['xl/sharedStrings.xml']).toMatch(
    />=HYPERLINK\(.*Bob’s horse|Bob’s horse.*>=HYPERLINK\(/s,
  )
  expect(files.filter(([, text]) => /<f[ >]/.test(text))).toEqual([])
})

test('Markdown and BBCode signs in a name stay text', async () => {
  const club = unruly()
  club.do({ type: 'addTrack', name: 'Gold | Silver' })
  const standings = standingsNotice(club.campaign, english)
  expect(noticeAs('markdown', standings, english)).toContain(
    '**\\*\\*\\[b\\]a\\|b\\_\\[/b\\]** – 3 pts (1 W, 0 D, 0 L)',
  )
  expect(noticeAs('markdown', standings, english)).not.toContain('@everyone')
  const pairings = noticeAs('bbcode', valueOf(pairingsNotice(club.campaign, 1, english)), english)
  expect(pairings.match(/\[b\]/g)).toHaveLength(1 + SIGNS.length)
  const cells = (await exported(club, 'md'))
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => line.split(/(?<!\\)\|/).length)
  expect(new Set(cells).size).toBe(1)
})

test('the bulletin holds no markup of its users’, and nothing to fetch', async () => {
  const club = unruly()
  club.do({
    type: 'writeReport',
    battleId: club.round.battles[0].id,
    report: '<script>alert(1)</script>',
  })
  const html = await exported(club, 'html')
  expect(html).toContain('&lt;script&gt;alert(1)')
  expect(html).not.toMatch(/<script|<img|(src|href)="(?!data:)|url\((?!data:|#)/)
})

test.each([
  [false, true],
  [true, false],
])(
  'with closed lists %s, a briefing and the bulletin show the other’s units: %s',
  async (closedLists, shown) => {
    const feud = new Feud({ closedLists })
    feud.seat(['Ann', 'Bob'])
    const options = {
      content: 'round',
      round: 1,
      parts: ['briefings'],
      paper: 'a4',
      language: 'en',
    }
    const [, anns] = valueOf(await renderPack(feud.ledger, options, TODAY)).html.split('<article')
    expect([anns.includes('Ann’s horse'), anns.includes('Bob’s horse')]).toEqual([true, shown])
    expect((await exported(feud, 'html')).includes('Bob’s horse')).toBe(shown)
  },
)

test('the chronicle draws on the result, the log and the aftermath', () => {
  const table = new Table(
    'rearguard',
    [[general('Earl'), unit('Pikes')], [unit('Bows')]],
    {},
    (club, battleId) => {
      club.do({ type: 'addTerritories', names: ['Mill'] })
      club.do({ type: 'stake', battleId, territoryId: club.campaign.territories[0].id })
    },
  )
  table.take('plain.begin')
  table.take('plain.loss', { unitId: table.id('Bows'), lost: 6 })
  table.take('battle.close', { scores: [1, 0] })
  const [{ lines, account }] = roundReportsOf(table.club.campaign)[0].battles
  expect(lines.map(told)).toEqual([
    'No unit of Bob is left on the table.',
    'Ann takes Mill.',
    'Bob loses Bows.',
  ])
  expect(account.map(told)).toContain('Bows: destroyed.')
})

test('the rules pack follows the settings', () => {
  const club = new Club(['A', 'B'], { budget: 500, budgetGrowth: 250 })
  const text = () =>
    houseRules(club.campaign)
      .flatMap(({ lines }) => lines.map(told))
      .join(' ')
  expect(text()).toContain('5 rounds, at 500, 750, 1000, 1250 and 1500 points')
  expect(text()).not.toContain('regains')
  club.play(['A', 1, 'B', 0])
  const values = {
    winPoints: 5,
    recovery: 'share',
    recoveryWin: 80,
    experience: true,
    supply: true,
    underdog: true,
  }
  club.do({ type: 'changeSettings', fromRound: 2, values })
  for (const rule of [
    'A win is worth 5',
    'regains 80 %',
    'honour when its experience reaches 3, 7 and 12',
    'From round 2: Supply.',
  ]) {
    expect(text()).toContain(rule)
  }
})

test('long standings are cut into messages that Discord takes, between lines', () => {
  const text = noticeAs(
    'markdown',
    standingsNotice(new Club(numbered(130)).campaign, english),
    english,
  )
  const messages = inMessages(text)
  expect(messages.map(({ length }) => length <= 2000)).toEqual([true, true, true])
  expect(messages.join('\n')).toBe(text)
  expect(inMessages('a'.repeat(2001)).map(({ length }) => length)).toEqual([2000, 1])
})

test('standings in mid-round say so', () => {
  const club = new Club(numbered(4))
  club.pair()
  const titles = [1, 2].map(
    (table) => (club.score(table, 2, 1), standingsNotice(club.campaign, english).subtitle),
  )
  expect(titles).toEqual([
    expect.stringContaining('during round 1 (results in: 1 of 2)'),
    expect.stringContaining('after round 1'),
  ])
})
