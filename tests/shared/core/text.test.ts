import { expect, test } from 'vitest'
import { parseJson } from '../../../shared/core/json'
import { decodeUtf8 } from '../../../shared/core/text'
import { refusalOf } from '../../support/results'

const TEXT = 'Sœurs de l’Épine'

test('our own files are UTF-8, with or without a mark, and nothing else', () => {
  expect([TEXT, `\ufeff${TEXT}`].map((text) => decodeUtf8(Buffer.from(text)))).toEqual([TEXT, TEXT])
  expect(decodeUtf8(Buffer.from('Épine', 'latin1'))).toBeUndefined()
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
