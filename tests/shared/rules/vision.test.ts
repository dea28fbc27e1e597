import { expect, test } from 'vitest'
import { visionOf } from '../../../shared/rules/night/vision'
import { DEFAULT_VISION_INDEX } from '../../../shared/rules/night/vision-index'
import { told } from '../../support/results'

test.each([
  ['dark-elves', 'Spearmen', undefined, 'night'],
  ['The Empire of Man', 'Spearmen', undefined, 'classic'],
  ['Empire de l’Homme', 'Général', 'Griffon Impérial', 'night'],
  ['Orc and Goblin Tribes - Troll Horde', 'GIANTS {renegade}', undefined, 'classic'],
  ['Tribus des Orques et Gobelins', 'geant', undefined, 'classic'],
  ['orc-and-goblin-tribes', 'Goblin Boss', 'Giant Wolf', 'night'],
  ['orions-wild-hunt', 'Dryad', undefined, 'classic'],
  ['High Elf Realms', 'Noble', 'Elven Steed', 'classic'],
  ['Beastmen Brayherds', 'Harpy', undefined, 'night'],
  ['Kingdom of Bretonnia', 'Harpies', undefined, 'classic'],
  ['Martians', 'Tripod', undefined, 'classic'],
])('in %s, %s (mount: %s) has %s vision', (faction, name, mount, vision) => {
  const ruling = visionOf({ name, mount }, faction, DEFAULT_VISION_INDEX)
  expect(ruling.vision).toBe(vision)
  expect(told(ruling.reason)).not.toBe('')
})
