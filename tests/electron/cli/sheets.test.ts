/** Real PDFs, read back. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { afterAll, describe, expect, test } from 'vitest'
import { writeLedger } from '../../../shared/campaign/file/format'
import { sampleList } from '../../../shared/campaign/sample/armies'
import { range } from '../../../shared/core/lists'
import { bivouac, bivouacJson } from '../../support/cli'
import { Club } from '../../support/club'
import { listOf, unit } from '../../support/desk'
import { makeFolder } from '../../support/folders'
import { readPdf } from '../../support/pdf'

const folder = makeFolder()
afterAll(folder.remove)

/** The page's margins, in points, less a hair. */
const MARGINS = { side: 38.5, top: 47, bottom: 43 }
const long = (stem) => stem.padEnd(60, 'W')
const squeezed = (text) => text.replace(/\s/g, '')
const textUnder8Points = (pages) =>
  pages
    .flatMap(({ items }) => items)
    .filter(({ size }) => size < 7.95)
    .map(({ str }) => str)

async function print(club, name, ...flags) {
  const [file, out] = [folder.at(`${name}.bivouac.json`), folder.at(`${name}.pdf`)]
  writeFileSync(file, writeLedger(club.ledger))
  bivouacJson('sheets', file, '--out', out, ...flags)
  const kept = process.env.BIVOUAC_SCREENSHOTS
  if (kept) writeFileSync(`${kept}/${name}.pdf`, readFileSync(out))
  return readPdf(out)
}

function expectWellMade(pages) {
  for (const [index, { text, items, width, height }] of pages.entries()) {
    const body = items.filter(({ y }) => y > MARGINS.bottom && y < height - MARGINS.top)
    expect(body.length, `page ${index + 1} is blank`).toBeGreaterThan(3)
    expect(
      items.filter(({ left, right }) => left < MARGINS.side || right > width - MARGINS.side),
    ).toEqual([])
    expect(text).toMatch(/r[eé]vision \d+/)
    expect(text).toContain(`${index + 1} / ${pages.length}`)
  }
}

/** Names of 60 letters with no space, a 60-unit army, and every scenario and condition. */
function unwieldyClub() {
  const club = new Club([], {
    game: 'old-world',
    recovery: 'share',
    experience: true,
    supply: true,
    underdog: true,
  })
  club.do({ type: 'renameCampaign', name: long('Campaign') })
  club.do({ type: 'useRuleSets', ruleSets: ['night', 'cover', 'morale'] })
  const lists = range(6).map((player) => ({
    player: long(`Player${player}`),
    list: {
      ...listOf(range(player === 0 ? 60 : 4).map((at) => unit(long(`Unit${player}x${at}`)))),
      name: long('List'),
    },
  }))
  club.do({ type: 'importLists', lists })
  club.do({ type: 'addTerritories', names: [long('Land'), long('Sea')] })
  club.do({ type: 'generateMap', regions: 9 })
  club.do({ type: 'dealTerritories' })
  club.pair()
  range(3).forEach((at) => club.score(at + 1, 500, 0))
  club.seat(...range(3).map((at) => [lists[2 * at].player, lists[2 * at + 1].player]))
  const settings = [
    ['night-raid', ['night']],
    ['encounter', ['morale']],
    ['crossing', ['cover']],
  ]
  for (const [at, { id: battleId }] of club.round.battles.entries()) {
    club.do({ type: 'chooseScenario', battleId, scenario: settings[at][0] })
    club.do({ type: 'chooseConditions', battleId, conditions: settings[at][1] })
  }
  return { club, units: lists.flatMap(({ list }) => list.units.map(({ name }) => name)) }
}

describe('with long names and a large army', () => {
  const { club, units } = unwieldyClub()

  test.each([
    ['fr', 'a4', 'colour'],
    ['en', 'letter', 'saving'],
  ])('every part of a round is well made (%s, %s, %s)', async (lang, paper, ink) => {
    const parts = 'pairings,standings,map,referee,armies,slip,cutOuts,guide,briefings'
    const pages = await print(
      club,
      `unwieldy.${lang}`,
      '--lang',
      lang,
      '--paper',
      paper,
      '--ink',
      ink,
      '--parts',
      parts,
    )
    expectWellMade(pages)
    const text = squeezed(pages.map((page) => page.text).join(''))
    expect(units.filter((name) => !text.includes(name))).toEqual([])
  })

  test.each(['rules', 'orders', 'cover', 'visionWhole', 'blank'])(
    'so is the document %s',
    async (content) => {
      expectWellMade(await print(club, content, '--lang', 'fr', '--content', content))
    },
  )
})

test('what a usual battle uses in play fits on one side, in French on Letter', async () => {
  const usual = [
    ['encounter', 'night'],
    ['night-raid', 'night'],
    ['encounter', 'cover'],
    ['encounter', 'morale'],
    ['crossing', 'night'],
  ]
  const club = new Club([], { game: 'old-world' })
  club.do({
    type: 'importLists',
    lists: range(10).map((at) => ({ player: `Joueur ${at}`, list: sampleList(at, 'fr') })),
  })
  club.pair()
  for (const [at, { id: battleId }] of club.round.battles.entries()) {
    club.do({ type: 'chooseScenario', battleId, scenario: usual[at][0] })
    club.do({ type: 'chooseConditions', battleId, conditions: [usual[at][1]] })
  }
  const pages = await print(
    club,
    'usual',
    '--lang',
    'fr',
    '--paper',
    'letter',
    '--parts',
    'referee',
  )
  const sides = usual.map(
    (_, at) => pages.filter(({ text }) => text.includes(`Ronde 1, table ${at + 1}`)).length,
  )
  expect(sides).toEqual([1, 1, 1, 1, 1])
  expect(textUnder8Points(await print(club, 'sizes', '--lang', 'fr'))).toEqual([])
})

const VETERANS = { experience: true, recovery: 'share' }

test.each([
  ['encounter', 8, { scenario: 'encounter', ...VETERANS }, []],
  ['encounter at night', 13, { scenario: 'encounter', ...VETERANS }, ['night']],
  ['ordinary battles', 4, { scenario: 'ordinary', ...VETERANS }, []],
  ['ranked units', 4, { scenario: 'ordinary', preset: 'pool', pairing: 'swiss' }, []],
])(
  'six tables of %s take %i pages, and each thing is on them once',
  async (name, count, settings, conditions) => {
    const club = new Club([], { game: 'old-world', ...settings })
    const listFor = (player) => listOf(range(15).map((at) => unit(`Regiment ${at} of ${player}`)))
    club.do({
      type: 'importLists',
      lists: range(12).map((at) => ({ player: `Player ${at}`, list: listFor(`P${at}.`) })),
    })
    club.pair()
    for (const { id: battleId } of conditions.length > 0 ? club.round.battles : []) {
      club.do({ type: 'chooseConditions', battleId, conditions })
    }
    const pages = await print(club, name, '--paper', 'letter')
    const timesPrinted = (text) => pages.flatMap((page) => page.text.split(text).slice(1)).length
    expect(pages).toHaveLength(count)
    expect(timesPrinted('Regiment 14 of P11. (')).toBe(1)
    // At night, a unit is also named in the table of sight rolls.
    expect(timesPrinted('Regiment 14 of P11.')).toBe(conditions.includes('night') ? 2 : 1)
    const columns =
      settings.preset === 'pool'
        ? 'Renown Destroyed Feats Fled Benched Chosen'
        : 'Lost Feats Chosen'
    expect(timesPrinted(`Player 11 Pts Experience ${columns}`)).toBe(1)
    expect(timesPrinted('Stratégie et Tactiques')).toBe(settings.scenario === 'encounter' ? 1 : 0)
  },
)

test('a slip holds any number of unit tracks, at full size', async () => {
  const club = new Club([], { game: 'old-world', preset: 'pool', pairing: 'swiss' })
  for (const at of range(8)) {
    club.do({ type: 'addTrack', name: `Provisioning ${at}`, of: 'unit' })
    club.do({ type: 'editTrack', trackId: club.campaign.tracks.at(-1).id, changes: { start: 3 } })
  }
  club.do({
    type: 'importLists',
    lists: range(2).map((at) => ({ player: `Player ${at}`, list: sampleList(at, 'en') })),
  })
  club.pair()
  const pages = await print(club, 'tracks')
  expectWellMade(pages)
  expect(pages.at(-1).text).toContain('Provisioning 7 3')
  expect(textUnder8Points(pages)).toEqual([])
})

test('the marks and absences of veterans are no smaller than 8 pt', async () => {
  const [file, out] = [folder.at('marked.bivouac.json'), folder.at('marked.pdf')]
  bivouacJson('sample', file, '--players', 12)
  bivouacJson('sheets', file, '--out', out, '--parts', 'armies,slip')
  const pages = await readPdf(out)
  expect(squeezed(pages.map(({ text }) => text).join(''))).toMatch(/MISSES/)
  expect(textUnder8Points(pages)).toEqual([])
})

test('Greek and Cyrillic names are set in our own fonts, which travel only when needed', () => {
  const facesFor = (name) => {
    const [file, out] = [folder.at('fonts.bivouac.json'), folder.at('fonts.html')]
    const club = new Club([name, 'Bob'])
    club.pair()
    writeFileSync(file, writeLedger(club.ledger))
    bivouacJson('sheets', file, '--out', out)
    return readFileSync(out, 'utf8').match(/@font-face/g).length
  }
  expect(['Ann', 'Łucja', 'Νίκος', 'Łucja Иванова'].map(facesFor)).toEqual([3, 6, 6, 9])
})

test('a PDF is set in our own fonts alone, in every alphabet', () => {
  const [file, out] = [folder.at('faces.bivouac.json'), folder.at('faces.pdf')]
  const club = new Club(['Łucja Иванова', 'Νίκος'])
  club.pair()
  writeFileSync(file, writeLedger(club.ledger))
  bivouacJson('sheets', file, '--out', out)
  const fonts = readFileSync(out, 'latin1').match(/(?<=\/FontName \/\w{6}\+)[A-Za-z]+/g)
  expect(new Set(fonts)).toEqual(new Set(['SourceSans', 'SourceSerif']))
})

test('export writes each format, and one that fails leaves nothing behind', () => {
  const file = folder.at('sample.bivouac.json')
  bivouacJson('sample', file, '--players', 4, '--rounds', 1)
  const starts = {
    html: '<!doctype html>',
    xlsx: 'PK',
    csv: '\ufeffRank,Player,Points',
    md: '# The Greyfen',
  }
  for (const [format, start] of Object.entries(starts)) {
    expect(bivouacJson('export', file, '--out', folder.at(`out.${format}`)).file).toBe(
      folder.at(`out.${format}`),
    )
    expect(readFileSync(folder.at(`out.${format}`), 'utf8').startsWith(start)).toBe(true)
  }
  const before = readdirSync(folder.path)
  expect(bivouac(['export', file, '--out', folder.at('nowhere', 'out.csv')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nowhere'),
  })
  expect(bivouac(['export', file, '--out', folder.at('out.doc')]).status).toBe(2)
  expect([readdirSync(folder.path), existsSync(folder.at('out.doc'))]).toEqual([before, false])

  const { forecast } = bivouacJson('forecast', file, '--rounds', 3)
  expect(forecast.reduce((total, { title }) => total + title, 0)).toBeCloseTo(1, 9)
  expect(forecast.map(({ player }) => player).sort()).toEqual([
    'Alice',
    'Bastien',
    'Chloé',
    'Dmitri',
  ])
})
