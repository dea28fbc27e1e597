import { expect, test } from 'vitest'
import { DEFAULT_VISION_INDEX } from '../../../shared/rules/night/default-index'
import { readIndexFile, writeIndexFile } from '../../../shared/rules/night/index-file'
import { nearException } from '../../../shared/rules/night/near-match'
import { findFaction, visionOf } from '../../../shared/rules/night/vision'
import { bytesOf } from '../../support/lists'
import { refusalOf, told, valueOf } from '../../support/results'

function ruling(faction, unit, betterOfBoth = false) {
  const { vision, reason } = visionOf(unit, {
    faction,
    visionIndex: DEFAULT_VISION_INDEX,
    betterOfBoth,
  })
  return `${vision}: ${told(reason)}`
}

test.each([
  ['dark-elves', 'Spearmen', undefined, 'night'],
  ['The Empire of Man', 'Spearmen', undefined, 'classic'],
  ['Empire de l’Homme', 'Général', 'Griffon Impérial', 'night'],
  ['Orc and Goblin Tribes - Troll Horde', 'GIANTS {renegade}', undefined, 'classic'],
  ['Tribus des Orques et Gobelins', 'geant', undefined, 'classic'],
  ['orc-and-goblin-tribes', 'Goblin Boss', 'Giant Wolf', 'night'],
  ['orions-wild-hunt', 'Dryad', undefined, 'classic'],
  ['Beastmen Brayherds', 'Harpy', undefined, 'night'],
  ['Warriors of Chaos', 'chaos war-hound', undefined, 'night'],
  ['Kingdom of Bretonnia', 'Harpies', undefined, 'classic'],
])('in %s, %s (mount: %s) has %s vision', (faction, name, mount, vision) => {
  expect(ruling(faction, { name, mount }).split(':')[0]).toBe(vision)
})

test('each unit is told why', () => {
  const elves = 'High Elf Realms'
  expect(ruling(elves, { name: 'Noble', mount: 'Elven Steed' })).toBe(
    'classic: rides Elven Steed, an exception for High Elf Realms',
  )
  expect(ruling(elves, { name: 'The Greys', catalogueName: 'Silver Helms' })).toContain(
    'classic: an exception for High Elf Realms, through its Barded',
  )
  expect(ruling('Chaos Dwarfs', { name: 'Mortar', options: ['Ogre Loader'] })).toMatch(
    /^night: .*only its Ogre Loader/,
  )
  expect(ruling(elves, { name: 'Giant', faction: 'troll-horde' })).toBe(
    'classic: an exception for Orc & Goblin Tribes',
  )
  expect(ruling('Martians', { name: 'Tripod' })).toContain('classic: unknown faction')
})

test('option: rider and mount see as well as the better of them', () => {
  expect(ruling('High Elf Realms', { name: 'Noble', mount: 'Elven Steed' }, true)).toMatch(/^night/)
  expect(ruling('Wood Elf Realms', { name: 'Dryads' }, true)).toMatch(/^classic/)
})

test.each([
  ['Wood Elf Realms', 'Driads', 'Dryads'],
  ['Warriors of Chaos', 'Chaos Warhonds', 'Chaos Warhounds'],
  ['Wood Elf Realms', 'Dryads', undefined],
  ['troll-horde', 'Giant Wolf', undefined],
  ['Warriors of Chaos', 'Chaos Warriors', undefined],
])('in %s, “%s” is offered as %s', (faction, name, offered) => {
  expect(nearException(name, findFaction(faction, DEFAULT_VISION_INDEX))?.en).toBe(offered)
})

test('a near match is never applied, nor offered once dismissed', () => {
  expect(ruling('Wood Elf Realms', { name: 'Driads' })).toMatch(/^night/)
  const faction = findFaction('Wood Elf Realms', DEFAULT_VISION_INDEX)
  expect(nearException('Driads', { ...faction, dismissed: ['driads'] })).toBeUndefined()
})

test('an exported index reads back whole, and a bad one is refused with its place', () => {
  expect(valueOf(readIndexFile(bytesOf(writeIndexFile(DEFAULT_VISION_INDEX))))).toEqual(
    DEFAULT_VISION_INDEX,
  )
  const refusal = (content) => refusalOf(readIndexFile(bytesOf(content)))
  expect(refusal('Unit,Points')).toBe('This is not a vision index.')
  expect(refusal({ version: 2, factions: [] })).toContain('newer')
  expect(refusal({ factions: [{ id: 'a', en: 'A', fr: 'A', default: 'owl' }] })).toContain(
    'factions[0].default: “owl”',
  )
})

test.each([
  ['Stämme der Orks und Goblins', 'Riese'],
  ['orc-and-goblin-tribes', '巨人'],
  ['orc-and-goblin-tribes', 'Kevin (Giant)'],
])('in %s, %s is the Giant of the index, in whatever language', (faction, name) => {
  expect(ruling(faction, { name })).toBe(ruling('orc-and-goblin-tribes', { name: 'Giant' }))
  expect(ruling(faction, { name })).toMatch(/^classic/)
})

test('a renamed unit sees as its builder’s entry does', () => {
  expect(ruling('orc-and-goblin-tribes', { name: 'Kevin', catalogueName: 'Giant' })).toMatch(
    /^classic/,
  )
})
