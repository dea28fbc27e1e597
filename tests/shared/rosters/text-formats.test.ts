import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readTypedUnits } from '../../../shared/rosters/formats/free-text/unit-line'
import { isMount } from '../../../shared/rosters/mounts'
import { readLists } from '../../../shared/rosters/read-lists'
import { armyListSchema } from '../../../shared/rosters/roster'
import { bytesOf } from '../../support/lists'
import { refusalOf, told, valueOf } from '../../support/results'
import * as LISTS from '../../support/text-lists'

const read = (content) => valueOf(readLists(bytesOf(content), 'en'))[0]
const sizes = ({ units }) => units.map(({ models, points }) => [models, points])
const LEGION_JSON = JSON.stringify({
  listname: 'Dune watch',
  points: 298,
  armyFaction: '',
  units: [{ name: 'Captain Vell', upgrades: ['Old Pistol'] }],
})

describe('the same army in each Old World format', () => {
  test.each([
    ['OWB_REGULAR', 'Fen patrol', 'High Elf Realms'],
    ['OWB_COMPACT', null, null],
    ['OWB_MARKDOWN', 'Patrouille', 'Royaumes Hauts Elfes'],
    ['OWB_MINIMALIST', 'Fen patrol', 'High Elf Realms'],
    ['NEW_RECRUIT_FULL', 'Fen patrol', 'High Elf Realms'],
    ['NEW_RECRUIT_TOURNAMENT', null, null],
  ])('%s', (format, name, faction) => {
    const list = read(LISTS[format])
    expect(list).toMatchObject({ name, faction, points: 1250, warnings: [], unread: [] })
    expect(sizes(list)).toEqual([
      [1, 250],
      [20, 600],
      [6, 400],
    ])
    expect(list.units[0]).toMatchObject({
      general: true,
      mount: expect.stringMatching(/^(Elven Steed|Coursier Elfique)$/),
    })
  })

  test('a bracket that spans lines is one option; rules and Leadership are kept for the guesses', () => {
    const [lord, spears] = read(LISTS.OWB_REGULAR).units
    expect(lord).toMatchObject({
      leadership: 9,
      category: 'characters',
      options: ['Sea Dragon Cloak'],
    })
    expect(spears).toMatchObject({
      options: ['Banner [Otter, Heron]', '3x Shields'],
      keywords: ['Skirmishers', 'Hatred (Eels, Pike)'],
    })
  })

  test.each(['OWB_REGULAR', 'OWB_COMPACT', 'OWB_MARKDOWN', 'OWB_MINIMALIST'])(
    'with points hidden, %s has an unknown total',
    (format) => {
      const list = read(LISTS[format].replace(/ \[[\d ]+ pts\]| - \d+$/gm, ''))
      expect([list.points, sizes(list)]).toEqual([
        null,
        [
          [1, null],
          [20, null],
          [6, null],
        ],
      ])
    },
  )

  test('a chat may strip the marks and add commas, and other languages name points otherwise', () => {
    const mangled = LISTS.OWB_MARKDOWN.replace(/^ ?(#+|-#|-) /gm, '')
      .replace(/\]$/gm, '],')
      .replace(/\n\n\*.*/, '')
    for (const text of [mangled, LISTS.OWB_REGULAR.replaceAll('pts', 'Pkte.')]) {
      expect(sizes(read(text))).toEqual([
        [1, 250],
        [20, 600],
        [6, 400],
      ])
    }
  })

  test('a player’s note is shown as unread, and a wrong total is a warning', () => {
    const list = read(
      LISTS.OWB_REGULAR.replace('- 3x Shields', 'Painted in blue').replace('[600', '[590'),
    )
    expect(list.unread).toEqual([{ line: 20, text: 'Painted in blue' }])
    expect(list.warnings.map(told)).toEqual([
      'The list states 1250 points, but its units add up to 1240.',
    ])
  })

  test('a line that only starts like a profile is unread, however long', () => {
    const text = `${'M(4) '.repeat(300)}!`
    expect(read(LISTS.OWB_COMPACT + text).unread).toMatchObject([{ text }])
  })

  test('a tournament list’s first line names its player', () => {
    expect(read(LISTS.NEW_RECRUIT_TOURNAMENT).player).toBe('Alice')
  })
})

test.each([
  ['Black Dragon', true],
  ['Dragon des Forêts', true],
  ['Pégase Noir', true],
  ['Steed of Shadows', true],
  ['Cold One', true],
  ['Grand Aigle', true],
  ['Dragon Helm', false],
  ['Sea Dragon Cloak', false],
  ['Cape en peau de Dragon', false],
  ['Banner of the Wolf', false],
])('“%s” is a mount: %s', (option, expected) => {
  expect(isMount(option)).toBe(expected)
})

describe('Star Wars: Legion', () => {
  test.each(['LEGION_STANDARD', 'LEGION_TOURNAMENT', 'LEGION_ADMIRAL'])(
    '%s has a unit for each activation',
    (format) => {
      const list = read(LISTS[format])
      expect(list).toMatchObject({ points: 298, limit: 800, faction: null, unread: [] })
      expect(list.units.map(({ name, points }) => `${name} ${points}`)).toEqual([
        'Captain Vell 100',
        'Dune Troopers 60',
        'Dune Troopers 60',
        'Tin Scout 78',
      ])
      expect(list.units[0].options).toEqual(['Old Pistol'])
    },
  )

  test('the minimal style has no costs, and Longshanks has no line breaks', () => {
    const list = read(
      '298/800||Captain Vell (Old Pistol, Cape)||2× Dune Troopers||Commands: • Rush',
    )
    expect([list.name, list.points, sizes(list)]).toEqual([
      null,
      298,
      [
        [1, null],
        [1, null],
        [1, null],
      ],
    ])
  })

  test('JSON keeps its total, and asks for the model counts', () => {
    const list = read(LEGION_JSON)
    expect(list).toMatchObject({
      name: 'Dune watch',
      faction: null,
      points: 298,
      units: [{ points: null, options: ['Old Pistol'] }],
    })
    expect(told(list.warnings[0])).toContain('no model counts')
  })
})

test('a Warmaster row is several units, with its upgrades already in the price', () => {
  const list = read(LISTS.WARMASTER)
  expect(list).toMatchObject({
    name: 'Armée du Gué',
    faction: 'Borderers',
    points: 545,
    breakPoint: 3,
  })
  expect(sizes(list)).toEqual([
    [3, 70],
    [3, 60],
    [3, 60],
    [1, 85],
    [1, 125],
    [3, 145],
  ])
  expect(list.units[4].general).toBe(true)
})

describe('text in no known format', () => {
  test('is read line by line, and what is not read is kept', () => {
    const list = read(LISTS.LOOSE)
    expect([list.points, sizes(list)]).toEqual([
      1250,
      [
        [1, 250],
        [20, 600],
        [6, 400],
      ],
    ])
    expect(list.unread).toEqual([
      { line: 1, text: 'Salut, voici ma liste' },
      { line: 5, text: 'on se voit jeudi' },
    ])
  })

  test('may have a title and sections', () => {
    const list = read(
      'Ford guard 500 pts\nHéros :\nCaptain 100 pts\n## Levies\n- 30 Peasants 400 pts',
    )
    expect(list).toMatchObject({
      name: 'Ford guard',
      points: 500,
      units: [{ category: 'heroes' }, { category: 'Levies' }],
    })
  })

  test.each([
    [
      '20 Spearmen, shields 180',
      { name: 'Spearmen', models: 20, points: 180, options: ['shields'] },
    ],
    ['Ship’s Crew (16): bows (1 160 pts)', { name: 'Ship’s Crew', models: 16, points: 1160 }],
    ['3x Ogres', { name: 'Ogres', models: 3, points: null }],
    ['AT-RT 69', { name: 'AT-RT', models: 1, points: 69 }],
    ['2nd Hussars', { name: '2nd Hussars', models: 1, points: null }],
  ])('“%s”', (line, unit) => {
    expect(readTypedUnits(line)[0]).toMatchObject(unit)
  })

  test('is no list if nothing in it reads as a unit, and has its limits', () => {
    const refusal = (text) => refusalOf(readLists(bytesOf(text), 'en'))
    for (const text of ['Dear all,\nsee you on Thursday.', 'See you at 8', '[1,2,3]']) {
      expect(refusal(text)).toContain('not an army list')
    }
    expect(refusal('5 Ogres\n'.repeat(10_001))).toContain('10,000 lines')
    expect(refusal(`5 Ogres\n${'x'.repeat(2001)}`)).toContain('Line 2 is longer')
    expect(refusal(`${'x'.repeat(1000)}\n`.repeat(501))).toContain('500,000 characters')
    expect(refusal('5 Ogres\n'.repeat(501))).toContain('the limit is 500')
  })
})

const EVERY_TEXT = { ...LISTS, LEGION_JSON }

test.each(Object.keys(EVERY_TEXT))('%s reads the same however it was saved or pasted', (format) => {
  const text = EVERY_TEXT[format]
  const windows = text.replaceAll('\n', '\r\n')
  const variants = [
    bytesOf(`\ufeff${windows}`),
    Buffer.from(`\ufeff${windows}`, 'utf16le'),
    bytesOf(text.replaceAll('\n', '\r')),
    bytesOf(`\`\`\`${text}\n\`\`\`\n\n`),
  ]
  for (const bytes of variants) expect(valueOf(readLists(bytes, 'en'))).toEqual([read(text)])
})

test.each(Object.keys(EVERY_TEXT))('%s, mangled, gives a roster or a clear refusal', (format) => {
  const junk = fc.constantFrom(
    '',
    '\n',
    '0',
    '99999999999',
    '-',
    ',',
    ';',
    '"',
    '[',
    ')',
    ' - ',
    '\t',
    '×',
    '\u0000',
    '++',
    '1,250',
    ' pts',
  )
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), junk), { minLength: 1, maxLength: 5 })
  const property = fc.property(edits, (changes) => {
    let text = EVERY_TEXT[format]
    for (const [at, length, inserted] of changes) {
      text = text.slice(0, at % text.length) + inserted + text.slice((at % text.length) + length)
    }
    const result = readLists(bytesOf(text), 'en')
    if (!result.ok) return void expect(told(result.refusal)).toMatch(/\.$/)
    for (const list of result.value) {
      expect(
        armyListSchema.parse(JSON.parse(JSON.stringify(list))).warnings.map(told),
      ).toBeDefined()
    }
  })
  fc.assert(property, { numRuns: 120 })
})
