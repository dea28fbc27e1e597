import { expect, test } from 'vitest'
import { readPastedRows } from '../../../shared/campaign/progress/pasted-rows'
import { refusalOf, valueOf } from '../../support/results'

const read = (text) => valueOf(readPastedRows(text))
const ROWS = [
  { from: 2, name: 'Broken', text: 'They miss a game, or two.' },
  { from: 5, name: 'Ébranlés' },
  { from: 9, name: 'Hard-bitten', text: 'Add 1 to hit.' },
]

test.each([
  [
    'a spreadsheet',
    '2-4\tBroken\tThey miss a game, or two.\r\n5-8\tÉbranlés\t\r\n9-12\tHard-bitten\tAdd 1 to hit.\r\n',
  ],
  [
    'two columns of totals',
    'From\tTo\tName\n2\t4\tBroken\t"They miss a game,\nor two."\n5\t8\tÉbranlés\n9\t12\tHard-bitten\tAdd 1 to hit.',
  ],
  [
    'full-width digits',
    '２－４ Broken: They miss a game, or two.\n５－８ Ébranlés\n９－１２ Hard-bitten: Add 1 to hit.',
  ],
  [
    'a CSV file',
    '\uFEFF2D6,Result,Text\n2–4,Broken,"They miss a game, or two."\n5–8,Ébranlés,\n9+,Hard-bitten,Add 1 to hit.',
  ],
  [
    'a forum’s table',
    '| 2D6 | Result |\n|---|---|\n| 2-4 | **Broken**: They miss a game, or two. |\n| 5-8 | Ébranlés |\n| 9-12 | Hard-bitten | Add 1 to hit. |',
  ],
  [
    'a rules page',
    '2D6 Result\n2-4 Broken: They miss a game,\nor two.\n\n5 to 8. Ébranlés\n9 or more – Hard-bitten – Add 1 to hit.',
  ],
  [
    'totals on their own lines',
    '2\u00a0-\u00a04\nBroken\nThey miss a game, or two.\n5 à 8\nÉbranlés\n9-12\nHard-bitten. Add 1 to hit.',
  ],
])('rows are read from %s', (_, text) => {
  expect(read(text)).toMatchObject({ rows: ROWS, dice: '2D6' })
})

test.each([
  ['Up to 5: Nothing\n6-8: Swift', [1, 6]],
  ['5 or less Nothing\n6+ Swift', [1, 6]],
  ['1 - Nothing\n2 - Swift', [1, 2]],
  ['11-16 Nothing\n21-66 Swift', [11, 21]],
  ['Nothing\nSwift', [1, 2]],
  ['1 or 2 Nothing\n3, 4 or 5 Swift', [1, 3]],
  ['1 ou 2 : Nothing\n3 : Swift', [1, 3]],
  ['1,2 Nothing\n3,4,5,6 Swift', [1, 3]],
  ['5 et moins Nothing\n6 Swift', [1, 6]],
  ['<6 Nothing\n6+ Swift', [1, 6]],
  ['01-50 Nothing\n51-00 Swift', [1, 51]],
])('%j gives rows from %j', (text, starts) => {
  expect(read(text).rows).toEqual([
    { from: starts[0], name: 'Nothing' },
    { from: starts[1], name: 'Swift' },
  ])
})

test.each([
  ['1-2 Lost\n4-6 Safe', 'Line 2: No row is given for a total of 3.'],
  ['1-3 Lost\n3-6 Safe', 'Line 2: A total of 3 already has a row above.'],
  ['1\tLost\n02-Mar\tHurt\n4-6\tSafe', 'Line 2: “02-Mar” cannot be read as totals'],
  ['01/02/2026\tLost\n3-6\tSafe', 'Line 1: “01/02/2026” cannot be read as totals'],
  ['1 Lost\n2', 'Line 2: This row has no name.'],
  ['x\n'.repeat(101), '100'],
  [' \n', 'There is no row'],
])('%j is refused', (text, cause) => {
  expect(refusalOf(readPastedRows(text))).toContain(cause)
})
