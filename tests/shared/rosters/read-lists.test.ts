import fc from 'fast-check'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { MEGABYTE } from '../../../shared/core/limits'
import { readLists } from '../../../shared/rosters/read-lists'
import {
  bytesOf,
  clubList,
  force,
  owbList,
  owbUnit,
  rosXml,
  rosz,
  selection,
} from '../../support/lists'
import { refusalOf, told, valueOf } from '../../support/results'

const refusal = (bytes) => refusalOf(readLists(bytes, 'en'))
const FRENCH =
  'Unité;Points\nÉclaireurs à pied;120\nArbalétriers de la forêt;90\nÉpéistes du roi;80'
const [JSON_LIST, XML_LIST, ZIP_LIST] = [0, 1, 2].map((format) => clubList('Oak', format).bytes)

test.each([
  ['nothing', bytesOf(' \n'), 'The file is empty'],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d), 'not an army list'],
  ['other JSON', bytesOf({ name: 'bivouac', scripts: {} }), 'not an army list'],
  ['a web page', bytesOf('<!doctype html><p>Hello'), 'not an army list'],
  ['a catalogue', bytesOf('<catalogue name="Elves"/>'), 'data file'],
  ['a campaign', bytesOf({ format: 'bivouac', version: 1 }), 'a Bivouac campaign'],
  ['half a JSON list', JSON_LIST.slice(0, 200), 'cut short'],
  ['half an XML list', XML_LIST.slice(0, 400), 'cut short'],
  ['crossed tags', bytesOf('<roster>\n<a></b>\n</roster>'), 'line 2'],
  ['half a zip', ZIP_LIST.slice(0, 150), 'damaged or incomplete'],
  ['a zip of other things', zipSync({ 'a.txt': XML_LIST, 'b.txt': XML_LIST }), 'no army list'],
  ['a zip of two lists', zipSync({ 'a.ros': XML_LIST, 'b.ros': XML_LIST }), 'holds 2 lists'],
])('%s is refused with its cause', (_name, bytes, cause) => {
  expect(refusal(bytes)).toContain(cause)
})

test('what a Mac adds to a zip is ignored', () => {
  const zip = zipSync({ '__MACOSX/._a.ros': bytesOf('x'), 'lists/a.ros': XML_LIST })
  expect(readLists(zip, 'en')).toEqual(readLists(XML_LIST, 'en'))
})

test('a zipped list in Windows-1252 keeps its accents', () => {
  const zip = zipSync({ 'a.csv': Buffer.from(FRENCH, 'latin1') })
  expect(valueOf(readLists(zip, 'en'))[0].units[0].name).toBe('Éclaireurs à pied')
})

test('a file in an encoding that cannot be decoded is refused', () => {
  expect(refusal(Buffer.from('\x1b$B$"$$\x1b(B\n'.repeat(5), 'latin1'))).toContain('ISO-2022-JP')
})

test('each limit is refused with its figure', () => {
  const withUnits = (length) => bytesOf(owbList({ core: Array(length).fill(owbUnit('A', 1)) }))
  expect(readLists(withUnits(500), 'en').ok).toBe(true)
  expect(refusal(withUnits(501))).toContain('the limit is 500')
  expect(refusal(new Uint8Array(20 * MEGABYTE + 1))).toContain('20 MB')
  for (const levels of [201, 50_000]) {
    const nested = `<roster>${'<a>'.repeat(levels)}${'</a>'.repeat(levels)}</roster>`
    expect(refusal(bytesOf(nested))).toContain('200 levels')
  }
})

test('a zip that unpacks huge is refused, even if it lies about its size', () => {
  const bomb = Buffer.from(zipSync({ 'a.ros': new Uint8Array(51 * MEGABYTE) }, { level: 1 }))
  expect(refusal(bomb)).toContain('50 MB')
  bomb.writeUInt32LE(1000, bomb.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24)
  expect(refusal(bomb)).toContain('50 MB')
})

test('an XML entity is never expanded', () => {
  const xml = rosXml('NAME', [force('F', [selection('A', 'unit')])])
    .replace('<roster', '<!DOCTYPE roster [<!ENTITY big "xxxxxxxx">]><roster')
    .replace('NAME', '&big;')
  expect(refusal(rosz(xml))).toContain('entities of its own (line 2')
})

test('a mangled list gives a roster or a clear refusal, never a crash', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 255 })), { maxLength: 4 })
  const mangling = fc.property(
    fc.constantFrom(JSON_LIST, XML_LIST, ZIP_LIST),
    edits,
    (clean, changes) => {
      const bytes = clean.slice()
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte
      const result = readLists(bytes, 'en')
      if (result.ok) expect(result.value[0].units.every(({ models }) => models >= 1)).toBe(true)
      else expect(told(result.refusal)).not.toBe('')
    },
  )
  fc.assert(mangling, { numRuns: 1500 })
})
