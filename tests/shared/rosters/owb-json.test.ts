import { describe, expect, test } from 'vitest'
import { readLists } from '../../../shared/rosters/read-lists'
import { active, bytesOf, entry, owbList, owbUnit } from '../../support/lists'
import { refusalOf, told, valueOf } from '../../support/results'

const read = (list, language = 'en') => valueOf(readLists(bytesOf(list), language))

function readUnit(fields, section = 'core', language = 'en') {
  const list = owbList({ armyComposition: 'home', [section]: [owbUnit('Pikes', 5, fields)] })
  return read(list, language)[0].units[0]
}

const perModel = { perModel: true }
const items = (...selected) => [{ selected }]

describe('what ten models at 5 points cost beyond their 50', () => {
  test.each([
    ['unchosen entries', { equipment: [entry('Axe', 9)], options: [entry('Drum', 9)] }, 0],
    ['null arrays', { armor: null, command: null }, 0],
    ['gear', { equipment: [active('Axes', 2, perModel)], armor: [active('Pavise', 7)] }, 27],
    [
      'a mount and its options',
      { mounts: [active('Horse', 12, { options: [active('Barding', 4), entry('Bells', 9)] })] },
      16,
    ],
    ['gear that lacks its item', { armor: [active('Plate', 9, { requiredMagicItem: 'vow' })] }, 0],
    [
      'gear with its item',
      { armor: [active('Plate', 9, { requiredMagicItem: 'vow' })], items: items(entry('Vow', 1)) },
      10,
    ],
    [
      'a stack, active or not',
      { options: [entry('Hounds', 3, { stackable: true, stackableCount: 4 })] },
      12,
    ],
    [
      'a stack at its minimum',
      { options: [entry('Hounds', 3, { stackable: true, minimum: 2 })] },
      6,
    ],
    [
      'a per-model option, without its sub-options',
      { options: [active('Bows', 1, { ...perModel, options: [active('Fire', 9)] })] },
      10,
    ],
    [
      'sub-options',
      {
        options: [
          entry('Mark', 5, {
            alwaysActive: true,
            options: [active('Red', 2, perModel), entry('Blue', 9)],
          }),
        ],
      },
      25,
    ],
    ['an imposed option', { options: [entry('Oath', 8, { alwaysActive: true })] }, 8],
    [
      'one imposed by this sub-list',
      { options: [entry('Oath', 8, { alwaysActive: true, armyComposition: ['home'] })] },
      8,
    ],
    [
      'one imposed by another',
      { options: [entry('Oath', 8, { alwaysActive: true, armyComposition: 'away' })] },
      0,
    ],
    [
      'one imposed by a mercenary’s army',
      {
        army: 'away',
        options: [entry('Oath', 8, { alwaysActive: true, armyComposition: 'away' })],
      },
      8,
    ],
    [
      'a command group',
      {
        command: [
          active('Banner', 6, {
            options: [active('Pole', 1)],
            magic: { selected: [entry('Rune', 5, { amount: 2 })] },
          }),
        ],
      },
      17,
    ],
    [
      'an item on an inactive entry',
      { command: [entry('Banner', 6, { magic: { selected: [entry('Rune', 5)] } })] },
      0,
    ],
    [
      'a detachment’s command group',
      { options: [active('Detachment', 0)], command: [active('Banner', 6)] },
      0,
    ],
    [
      'a per-model item',
      { items: items(entry('Brew', 30, { ...perModel, perModelPoints: 2 })) },
      20,
    ],
    ['a per-unit item', { items: items(entry('Brew', 30, { perUnitPoints: 11, amount: 2 })) }, 22],
    [
      'a character’s item',
      { unitType: 'characters', items: items(entry('Brew', 30, { perUnitPoints: 11 })) },
      30,
    ],
    [
      'a detachment',
      {
        detachments: [
          entry('Hounds', 8, {
            strength: 3,
            armor: [active('Collars', 1, perModel)],
            equipment: [entry('Horn', 2, { stackable: true, stackableCount: 2 })],
          }),
        ],
      },
      31,
    ],
  ])('%s', (_name, fields, extra) => {
    expect(readUnit({ strength: 10, ...fields }).points).toBe(50 + extra)
  })
})

test.each([
  [{}, 1, 5],
  [{ minimum: 4 }, 4, 20],
  [{ strength: '12', minimum: 4 }, 12, 60],
  [{ strength: 2, detachments: [entry('Hounds', 1, { strength: 3 })] }, 5, 13],
  [{ detachmentsInUnitStr: true, detachments: [entry('Hounds', 1, { strength: 3 })] }, 3, 8],
])('%j is %i models for %i points', (fields, models, points) => {
  expect(readUnit(fields)).toMatchObject({ models, points })
})

test('a unit has the player’s name, else the catalogue’s in the reader’s language', () => {
  const names = { name_en: 'Pikes {renegade}*', name_fr: 'Piquiers {renegade}' }
  expect(readUnit(names).name).toBe('Pikes')
  expect(readUnit(names, 'core', 'fr')).toMatchObject({ name: 'Piquiers', catalogueName: 'Pikes' })
  expect(readUnit({ ...names, name: 'Old Guard' }, 'core', 'fr').name).toBe('Old Guard')
})

test('the general and the mount are known, and “On foot” is no mount', () => {
  const lord = { command: [active('General', 0)], mounts: [entry('On foot', 0), active('Stag', 9)] }
  expect(readUnit(lord, 'lords')).toMatchObject({ general: true, character: true, mount: 'Stag' })
  expect(readUnit({ mounts: [active('On foot', 0)] }, 'characters').mount).toBeUndefined()
})

test('a list’s points are the sum of its units, and its own figure is the limit', () => {
  const [list] = read(
    owbList({ points: 100, core: [owbUnit('A', 70)], allies: [owbUnit('B', 40)] }),
  )
  expect(list).toMatchObject({ faction: 'empire-of-man', points: 110, limit: 100 })
  expect(list.warnings.map(told)).toEqual(['At 110 points, the list is over its own limit of 100.'])
})

test('a backup, or a bare array, gives each list and no folder', () => {
  const lists = [
    owbList({ name: 'A', core: [] }),
    { type: 'folder', name: 'F' },
    owbList({ name: 'B', rare: [] }),
  ]
  for (const json of [{ lists, settings: {} }, lists]) {
    expect(read(json).map(({ name }) => name)).toEqual(['A', 'B'])
  }
})

test('a wrong value is refused with its place', () => {
  const list = owbList({ core: [owbUnit('A', 1), owbUnit('B', 'many')] })
  expect(refusalOf(readLists(bytesOf(list), 'en'))).toBe('core[1].points: “many” is not a number.')
})
