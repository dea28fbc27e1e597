/** A small list of each kind that is easily misread, against its right answer. */
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLists } from '../../../shared/rosters/read-lists'
import { DEFAULT_VISION_INDEX } from '../../../shared/rules/night/default-index'
import { visionOf } from '../../../shared/rules/night/vision'
import { refusalOf, told, valueOf } from '../../support/results'
import * as LISTS from '../../support/text-lists'

const fixture = (name) => readFileSync(new URL(`../../fixtures/lists/${name}`, import.meta.url))
const CASES = JSON.parse(fixture('expected.json').toString())
const notesOn = ({ warnings, unread = [] }) => [
  ...warnings.map(told),
  ...unread.map(({ text }) => text),
]

function expectUnit(list, at, { nameHas = '', nameLacks = '\n', vision, ...fields }) {
  const unit = list.units[at]
  expect(unit.name).toContain(nameHas)
  expect(unit.name).not.toContain(nameLacks)
  expect({ mount: null, ...JSON.parse(JSON.stringify(unit)) }).toMatchObject(fields)
  const context = { faction: list.faction, visionIndex: DEFAULT_VISION_INDEX }
  if (vision) expect(visionOf(unit, context).vision).toBe(vision)
}

test.each(CASES)('$file: $kind', (expected) => {
  const read = readLists(fixture(expected.file), 'en')
  if (expected.orRefusesWith) return expect(refusalOf(read)).toContain(expected.orRefusesWith)
  const [list] = valueOf(read)
  const commands = (level) => new Set(list.units.flatMap(({ chain }) => chain?.[level] ?? [])).size
  const found = { ...list, divisions: commands('division'), brigades: commands('brigade') }
  for (const field of ['points', 'name', 'divisions', 'brigades'].filter((it) => it in expected)) {
    expect(found[field], field).toBe(expected[field])
  }
  expect(list.faction ?? '').toContain(expected.factionHas ?? '')
  if (expected.noWarning) expect(notesOn(list)).toEqual([])
  if (expected.units) expect(list.units).toHaveLength(expected.units.length)
  expected.units?.forEach((unit, at) => expectUnit(list, at, unit))
})

/** The texts that are read with no warning, which only a total that agrees allows. */
const TOTALLED = [
  ...CASES.filter(({ file }) => file.endsWith('.txt')).map(({ file }) => [
    file,
    fixture(file).toString(),
  ]),
  ...Object.entries(LISTS).filter(([, text]) => typeof text === 'string'),
].flatMap(([name, text]) => {
  const read = readLists(text, 'en')
  const [list] = read.ok ? read.value : []
  const states = list?.points && text.includes(String(list.points))
  return states && notesOn(list).length === 0
    ? [{ name, lines: text.split('\n'), points: list.points }]
    : []
})

const MANGLINGS = {
  dropped: () => [],
  spread: (line) => [line.replaceAll(' ', '  ')],
  squeezed: (line) => [line.replace(/ ?([-–:,([]) ?/g, '$1')],
  unindented: (line) => [line.trim()],
  spaced: (line) => ['', line, ''],
  wrapped(line, at) {
    const words = line.split(' ')
    return [words.slice(0, at % words.length).join(' '), words.slice(at % words.length).join(' ')]
  },
}

test.each(TOTALLED)(
  '$name, with a line respaced, rewrapped or dropped, has its total or a warning',
  ({ lines, points }) => {
    const changes = fc.tuple(
      fc.nat(lines.length - 1),
      fc.constantFrom(...Object.keys(MANGLINGS)),
      fc.nat(12),
    )
    const property = fc.property(changes, ([line, how, at]) => {
      const text = lines.toSpliced(line, 1, ...MANGLINGS[how](lines[line], at)).join('\n')
      const read = readLists(text, 'en')
      if (!read.ok || notesOn(read.value[0]).length > 0) return
      const [{ units, points: total }] = read.value
      expect([total, units.reduce((sum, unit) => sum + unit.points, 0)], text).toEqual([
        points,
        points,
      ])
    })
    fc.assert(property, { numRuns: 60 })
  },
)
