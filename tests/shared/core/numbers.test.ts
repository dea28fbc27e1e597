import { expect, test } from 'vitest'
import { parseNumber } from '../../../shared/core/numbers'
import { refusalOf, valueOf } from '../../support/results'

test.each([
  ['1250', 1250],
  [' 1 250 ', 1250],
  ['1\u202f250 pts', 1250],
  ['12,5', 12.5],
  ['12.5', 12.5],
  ['0,125', 0.125],
  ['1,250.5', 1250.5],
  ['1.250,5', 1250.5],
  ['1,000,000', 1e6],
  ['1.80E+02', 180],
  ['２５０．５', 250.5],
  ['−3', -3],
  ['-0', 0],
])('“%s” reads as %d', (text, value) => {
  expect(valueOf(parseNumber(text))).toBe(value)
})

test.each(['', 'twelve', '1e3', '0x10', '12 5', '10²', 'Infinity'])('“%s” is no number', (text) => {
  expect(refusalOf(parseNumber(text))).toContain('is not a number')
})

test.each(['1,250', '1.250'])('“%s” is ambiguous, and the fix is given', (text) => {
  expect(refusalOf(parseNumber(text))).toContain('Write 1250')
})

test.each(['2,000', '2.000', '2 000', '2000 pts'])(
  'as a whole number, %j is two thousand',
  (text) => {
    expect(parseNumber(text, { whole: true })).toEqual({ ok: true, value: 2000 })
  },
)
