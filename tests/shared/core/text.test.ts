import { expect, test } from 'vitest'
import { parseJson } from '../../../shared/core/json'
import { decodeText } from '../../../shared/core/text'
import { refusalOf } from '../../support/results'

const TEXT = 'Sœurs de l’Épine'
const utf16 = (text) => Buffer.from(text, 'utf16le')

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE with no mark', utf16(TEXT)],
  ['Windows-1252', Buffer.from('S\x9curs de l\x92\xc9pine', 'latin1')],
])('%s is decoded', (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT)
})

test('broken JSON is refused with its place', () => {
  expect(refusalOf(parseJson('{\n  "a": 1\n  "b": 2\n}'))).toContain('line 3, column 3')
  expect(refusalOf(parseJson('{"a": [1, 2'))).toContain('cut short')
})

test('JSON may nest 200 levels, and no more, whole or not', () => {
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels)
  expect(parseJson(nested(200)).ok).toBe(true)
  for (const text of [nested(201), nested(100_000), '['.repeat(100_000)]) {
    expect(refusalOf(parseJson(text))).toContain('200 levels')
  }
})
