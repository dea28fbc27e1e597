import { expect, test } from 'vitest'
import { readLists } from '../../../shared/rosters/read-lists'
import { bytesOf, costs, element, force, rosXml, rosz, selection } from '../../support/lists'
import { told, valueOf } from '../../support/results'

const read = (bytes) => valueOf(readLists(bytes, 'en'))[0]
const summary = ({ units }) => units.map(({ name, models, points }) => [name, models, points])

const KNIGHTS = selection('Knights', 'unit', {
  customName: 'The Grey & Gold',
  inner: [
    element(
      'categories',
      {},
      element('category', { name: 'Cavalry', primary: false }),
      element('category', { name: 'Core', primary: true }),
    ),
  ],
  parts: [
    selection('Knight', 'model', {
      number: 5,
      points: '100.0',
      parts: [
        selection('Charger', 'mount', { number: 5, parts: [selection('Hooves', 'upgrade')] }),
        selection('Lance', 'upgrade', { number: 5, points: 10 }),
      ],
    }),
    selection('Champion', 'crew', { points: 6 }),
  ],
})
const LORD = selection('Lord', 'model', { points: 80, parts: [selection('Warlord', 'upgrade')] })
const TANK = selection('Tank', 'upgrade', { parts: [selection('Hull', 'upgrade', { points: 54 })] })
const DOCTRINE = selection('Doctrine', 'upgrade', { points: 0 })
const FORCES = [force('   Free Cities ', [DOCTRINE, LORD, KNIGHTS], [force('Allies', [TANK])])]
const XML = rosXml('Border  war', FORCES, costs('250.0'))

test('units come from every force, with costs and numbers already multiplied', () => {
  const list = read(bytesOf(XML))
  expect(list).toMatchObject({
    name: 'Border  war',
    faction: 'Free Cities',
    points: 250,
    warnings: [],
  })
  expect(summary(list)).toEqual([
    ['Lord', 1, 80],
    ['The Grey & Gold', 5, 116],
    ['Tank', 1, 54],
  ])
  expect(list.units).toMatchObject([
    { general: true },
    {
      catalogueName: 'Knights',
      category: 'core',
      mount: 'Charger',
      options: ['Lance', 'Champion'],
    },
    { faction: 'Allies' },
  ])
})

test('zipped, as UTF-16, or with prefixed names, it reads the same', () => {
  const prefixed = XML.replace(/<(\/?)(?=\w)/g, '<$1bs:').replace('xmlns=', 'xmlns:bs=')
  for (const bytes of [
    rosz(XML),
    Buffer.from(`\ufeff${XML}`, 'utf16le'),
    bytesOf(`\r\n${prefixed}`),
  ]) {
    expect(read(bytes)).toEqual(read(bytesOf(XML)))
  }
})

test.each(['pts', 'Pts', ' Points', 'Point(s)'])(
  'points may be called “%s”, and not come first',
  (name) => {
    const both = element(
      'costs',
      {},
      element('cost', { name: ' PL', value: 3 }),
      element('cost', { name, value: 60 }),
    )
    const list = read(
      bytesOf(rosXml('L', [force('F', [selection('Squad', 'unit', { inner: [both] })])], both)),
    )
    expect([list.points, list.units[0].points]).toEqual([60, 60])
  },
)

test('a total that differs from the sum is kept, with a warning', () => {
  const list = read(bytesOf(rosXml('L', FORCES, costs(260))))
  expect(list.points).toBe(260)
  expect(list.warnings.map(told)).toEqual([
    'The list states 260 points, but its units add up to 250.',
  ])
})

test('with no costs at all the points are unknown, not 0', () => {
  const list = read(bytesOf(rosXml('L', [force('F', [selection('Squad', 'unit')])])))
  expect([list.points, list.units[0].points]).toEqual([null, null])
})

test('New Recruit’s JSON is the same tree', () => {
  const profiles = [{ typeName: 'Model', characteristics: [{ name: 'Ld', $text: '9' }] }]
  const selections = [
    { name: 'Lord', type: 'model', number: 1, costs: [{ name: 'pts', value: 80 }], profiles },
  ]
  const list = read(
    bytesOf({ roster: { name: 'L', forces: [{ catalogueName: 'F', selections }] } }),
  )
  expect(list.units).toMatchObject([{ name: 'Lord', points: 80, leadership: 9 }])
})
