import fc from 'fast-check'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { readContent, readLists } from '../../../shared/rosters/read-lists'
import { guessMapping } from '../../../shared/rosters/tables/columns'
import { readTable } from '../../../shared/rosters/tables/read-table'
import { bytesOf } from '../../support/lists'
import { refusalOf, told, valueOf } from '../../support/results'
import { FRENCH_CSV } from '../../support/text-lists'

const asBytes = (content) => (typeof content === 'string' ? bytesOf(content) : content)
const read = (content) => valueOf(readLists(asBytes(content), 'en'))
const rows = ({ units }) => units.map(({ name, models, points }) => [name, models, points])
const gridOf = (text) => valueOf(readContent(bytesOf(text), 'en')).grids[0]
const workbook = (...sheets) =>
  writeXlsxFile(sheets.map((data, index) => ({ data, sheet: `S${index}` }))).toBuffer()

const PLAIN = [
  ['Pikes', 20, 180],
  ['Bows', 10, 90],
]

test.each([
  ['commas', 'Unit,Models,Points\nPikes,20,180\nBows,10,90'],
  ['tabs, in another order and case', 'POINTS\tname\tqty\r\n180\tPikes\t20\r\n90\tBows\t10\r\n'],
  ['Excel’s declaration', 'sep=;\nUnité;Nb de figurines;Pts\nPikes;20;180\nBows;10;90'],
  ['a blank column and spaces', ',Unit , Size, Cost \n,Pikes , 20, 180 pts\n,,,\n,Bows,10 ,90,,'],
  ['a cost for each model', 'Unit,Models,Points per model\nPikes,20,9\nBows,10,9'],
  ['a cost and a total for each', 'Unit,Models,Points,Total\nPikes,20,9,180\nBows,10,9,90\n,,,270'],
  [
    'sections, subtotals and a repeated header',
    'Unit,Models,Points\nCore,,\nPikes,20,180\nSubtotal,20,180\nUnit,Models,Points\nBows,10,90',
  ],
  ['a ruled line', 'Unit,Models,Points\n---,-,\nPikes,20,180\nBows,10,90'],
  ['no header', 'Pikes\t20\t180\nBows\t10\t90'],
])('a table with %s', (_name, text) => {
  const [list] = read(text)
  expect([list.points, rows(list), list.unread]).toEqual([270, PLAIN, []])
})

test('a French CSV has its title, decimal commas and totals row, in Windows-1252 too', () => {
  const windows = Buffer.from(FRENCH_CSV.replace('œ', '\x9c').replace('’', '\x92'), 'latin1')
  for (const [list] of [FRENCH_CSV, windows].map(read)) {
    expect(list).toMatchObject({ name: 'Patrouille du Gué', points: 1312.5, warnings: [] })
    expect(rows(list)).toEqual([
      ['Sœurs d’armes', 20, 1250],
      ['Éclaireurs; à pied', 5, 62.5],
    ])
  }
})

test('a comment above the header is not taken for the title', () => {
  const [list] = read('# Exported: 2018-04-12,,\nFen host,,\nUnit,Models,Points\nPikes,20,180')
  expect(list.name).toBe('Fen host')
})

test('a totals row that differs from the sum is a warning, and a row with no name is shown', () => {
  const [list] = read('Unit,Models,Points\nPikes,20,180\n,3,\nTOTAL,,200')
  expect(list.warnings.map(told)).toEqual([
    'The list states 200 points, but its units add up to 180.',
  ])
  expect(list.unread).toEqual([{ line: 3, text: '3' }])
})

test.each([
  ['Unit;Points\n"Two\nlines";5\nPikes;1,2,5', 'Line 4, column “Points”: “1,2,5” is not a number'],
  ['Unit,Models\nPikes,many', 'Line 2, column “Models”: “many” is not a number'],
  ['Unit,Models\nPikes,2.5', '“2.5” is not a whole number'],
  ['Unit,Models\nPikes,-3', '-3 is too small'],
  ['Unit,Models,Points\nPikes,20,12,5', 'Line 2 has more cells than the header'],
  ['Unit,Models\nPikes,2\n"Bows,3\nAxes,4', 'opened at line 3 is never closed'],
  ['Models,Points\n20,180', 'No column of this table seems to hold units'],
  ['Player,Team\nAnn,Red', 'no column of units'],
])('%j is refused with its line and cause', (text, cause) => {
  expect(refusalOf(readLists(bytesOf(text), 'en'))).toContain(cause)
})

test('a unit with no cost among priced ones is pointed out', () => {
  const [list] = read('Unit,Points\nPikes,n/a\nBows,90')
  expect([list.points, list.warnings.map(told)]).toEqual([90, ['No cost is given for Pikes.']])
})

test('a player column splits a table into lists', () => {
  const lists = read('Joueur;Armée;Unité;Points\nAnn;Skavens;Rats;50\n;;Globes;60\nBob;;Axes;70')
  expect(lists.map(({ player, faction, points }) => [player, faction, points])).toEqual([
    ['Ann', 'Skavens', 110],
    ['Bob', null, 70],
  ])
})

test.each([
  [
    'Nom;Prénom;Équipe;Armée\nRoy;Ann;Nord;Nains\nLee;Bob;;Orques',
    [{ name: 'Ann Roy', team: 'Nord' }, { name: 'Bob Lee' }],
  ],
  ['Name,Email\nAnn,a@example.org', [{ name: 'Ann' }]],
  ['Joueurs\nAnn\n\nBob', [{ name: 'Ann' }, { name: 'Bob' }]],
])('%j is a list of players', (text, players) => {
  const grid = gridOf(text)
  expect(valueOf(readTable(grid, guessMapping(grid)))).toEqual({ players })
})

test('columns can be reassigned', () => {
  const grid = gridOf('Unit,Models,Points\nPikes,180,20')
  const { lists } = valueOf(readTable(grid, { header: 0, columns: ['unit', 'points', 'models'] }))
  expect(rows(lists[0])).toEqual([PLAIN[0]])
})

const SHEET = [
  ['Ford guard'],
  [],
  [null, 'Unit', 'Models', 'Points'],
  ...PLAIN.map((row) => [null, ...row]),
]

test('a workbook gives a list for each sheet that has a header', async () => {
  const lists = read(
    await workbook([['Notes']], SHEET, [
      ['Unité', 'Points'],
      ['Ogres', 1.125],
    ]),
  )
  expect(lists.map(rows)).toEqual([PLAIN, [['Ogres', 1, 1.13]]])
  expect(lists[0].name).toBe('Ford guard')
})

test('inline and rich text read like shared strings, and a far cell costs nothing', async () => {
  const parts = unzipSync(await workbook(SHEET))
  const text = (ref, ...runs) =>
    `<x:c r="${ref}" t="inlineStr"><x:is>${runs.map((run) => `<x:r><x:t>${run}</x:t></x:r>`).join('')}</x:is></x:c>`
  const withRows = (...extra) => {
    const data = [
      `<x:row r="1">${text('A1', 'Un', 'it')}${text('B1', 'Points')}</x:row>`,
      ...extra,
    ].join('')
    const sheet = `<x:worksheet xmlns:x="urn:x"><x:sheetData>${data}</x:sheetData></x:worksheet>`
    return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(sheet) })
  }
  const pikes = `<x:row r="1048576">${text('A1048576', 'Pikes')}<x:c r="B1048576"><x:f>9*20</x:f><x:v>180</x:v></x:c></x:row>`
  expect(rows(read(withRows(pikes))[0])).toEqual([['Pikes', 1, 180]])
  expect(
    refusalOf(readLists(withRows(`<x:row r="9">${text('XFD9', 'far')}</x:row>`), 'en')),
  ).toContain('Line 9 has more than the limit of 100 columns')
})

test('a mangled workbook gives a roster or a clear refusal', async () => {
  const parts = unzipSync(await workbook(SHEET))
  const property = fc.property(
    fc.constantFrom(...Object.keys(parts)),
    fc.nat(),
    fc.integer({ min: 32, max: 126 }),
    (name, at, byte) => {
      const part = parts[name].with(at % parts[name].length, byte)
      const result = readLists(zipSync({ ...parts, [name]: part }, { level: 0 }), 'en')
      expect(result.ok || told(result.refusal).endsWith('.')).toBe(true)
    },
  )
  fc.assert(property, { numRuns: 400 })
})
