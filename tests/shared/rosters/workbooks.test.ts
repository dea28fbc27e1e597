/** Workbooks as clubs keep them: with spare formulas, hidden rows, merged cells and other sheets. */
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readContent, readLists } from '../../../shared/rosters/read-lists'
import { guessMapping } from '../../../shared/rosters/tables/columns'
import { refusalOf, told, valueOf } from '../../support/results'

const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])))

/** A cell is a text, a figure, or a formula with the value that was saved, if any. */
function excel(...sheets) {
  const cellOf = (cell) =>
    typeof cell === 'string'
      ? `<c t="inlineStr"><is><t>${cell}</t></is></c>`
      : typeof cell === 'number'
        ? `<c><v>${cell}</v></c>`
        : `<c><f>B2*9</f>${'saved' in cell ? `<v>${cell.saved}</v>` : ''}</c>`
  const sheetOf = ({ rows, hidden, merged }) =>
    `<worksheet><sheetData>${rows
      .map(
        (cells, at) =>
          `<row r="${at + 1}" hidden="${at === hidden}">${cells.map(cellOf).join('')}</row>`,
      )
      .join(
        '',
      )}</sheetData><mergeCells>${merged ? `<mergeCell ref="A${merged[0]}:A${merged[1]}"/>` : ''}</mergeCells></worksheet>`
  const each = (write) => sheets.map((_, at) => write(at)).join('')
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${each((at) => `<sheet name="S${at}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((at) => `<Relationship Id="r${at}" Target="s${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/s${at}.xml`, sheetOf(sheet)])),
  })
}

function libreOffice(...sheets) {
  const cellOf = (cell, span) => {
    const value = typeof cell === 'object' ? cell.saved : cell
    const attributes = [
      typeof cell === 'object' ? 'table:formula="of:=[.B2]*9"' : '',
      typeof value === 'number' ? `office:value-type="float" office:value="${value}"` : '',
      span ? `table:number-rows-spanned="${span}"` : '',
    ]
    const text = value || value === 0 ? `<text:p>${value}</text:p>` : ''
    return `<table:table-cell ${attributes.join(' ')}>${text}</table:table-cell>`
  }
  const sheetOf = ({ rows, hidden, merged = [] }) =>
    `<table:table table:name="S">${rows
      .map((cells, at) => {
        const span = at + 1 === merged[0] && merged[1] - at
        const written = cells.map((cell, column) => cellOf(cell, column === 0 && span)).join('')
        return `<table:table-row table:visibility="${at === hidden ? 'collapse' : 'visible'}">${written}</table:table-row>`
      })
      .join(
        '',
      )}<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row></table:table>`
  return zipOf({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:body><office:spreadsheet>${sheets.map(sheetOf).join('')}</office:spreadsheet></office:body></office:document-content>`,
  })
}

const HEADER = ['Unit', 'Models', 'Points']
const ROWS = [HEADER, ['Pikes', 20, 180], ['Bows', 10, 90]]
const read = (content) => valueOf(readLists(content, 'en'))[0]
const brief = ({ units }) => units.map(({ name, models, points }) => `${models} ${name} ${points}`)
const notes = ({ warnings, unread }) => [...warnings.map(told), ...unread.map(({ text }) => text)]

for (const [kind, write] of Object.entries({ excel, libreOffice })) {
  test(`${kind}: spare formula rows are no units`, () => {
    const list = read(write({ rows: [...ROWS, ['', '', { saved: 0 }], ['', '', { saved: 0 }]] }))
    expect([brief(list), notes(list)]).toEqual([['20 Pikes 180', '10 Bows 90'], []])
  })

  test(`${kind}: a hidden row is left out, and said to be`, () => {
    const list = read(write({ rows: ROWS, hidden: 1 }))
    expect(brief(list)).toEqual(['10 Bows 90'])
    expect(notes(list).join()).toMatch(/hidden/)
  })

  test(`${kind}: a formula with no saved value is warned of`, () => {
    expect(notes(read(write({ rows: [...ROWS, ['Axes', 5, {}]] }))).join()).toMatch(/formula/)
  })

  test(`${kind}: a merged cell holds for each of its rows`, () => {
    const rows = [
      ['Brigade', 'Unit', 'PF'],
      ['Horn', 'Pikes', 4],
      ['', 'Bows', 3],
    ]
    const { units } = read(write({ rows, merged: [2, 3] }))
    expect(units.map(({ chain }) => chain.brigade)).toEqual(['Horn', 'Horn'])
  })

  test(`${kind}: an unrelated wide sheet does not stop the list`, () => {
    const list = read(write({ rows: [Array(300).fill('day')] }, { rows: ROWS }))
    expect(brief(list)).toEqual(['20 Pikes 180', '10 Bows 90'])
  })
}

test('Excel’s escaped carriage return is no part of a name', () => {
  expect(brief(read(excel({ rows: [HEADER, ['Old_x000D_ Guard', 20, 180]] })))).toEqual([
    '20 Old Guard 180',
  ])
})

test('an Excel 97 workbook is told to be saved anew', () => {
  const bytes = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1)
  expect(refusalOf(readLists(bytes, 'en'))).toContain('.xlsx')
})

test('a Size column of words counts no models', () => {
  expect(brief(read('Unit;Size;Points\nPikes;Large;180\nBows;Small;90'))).toEqual([
    '1 Pikes 180',
    '1 Bows 90',
  ])
})

test('a sign-up form’s questions name its columns', () => {
  const form = 'Timestamp,What is your name?,Which army will you bring?\n2026-01-04 10:00,Ann,Elves'
  const [grid] = valueOf(readContent(form, 'en')).grids
  expect(guessMapping(grid)).toEqual({ header: 0, columns: [null, 'player', 'faction'] })
})
