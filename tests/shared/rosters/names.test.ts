import { expect, test } from 'vitest'
import { guessOwner } from '../../../shared/rosters/guess-owner'
import { readPastedNames } from '../../../shared/rosters/pasted-names'

test.each([
  'Ann\nJean-Luc\n2B',
  '1. Ann\r\n2) Jean-Luc\r\n\r\n3 - 2B\r\n',
  '- Ann,\n• Jean-Luc,\n* 2B',
  ' Ann, Jean-Luc; 2B ',
  'Ann\tJean-Luc\t2B',
])('%j is three names', (text) => {
  expect(readPastedNames(text, []).fresh).toEqual(['Ann', 'Jean-Luc', '2B'])
})

test('in a column a comma is part of the name, and repeats are set aside', () => {
  expect(readPastedNames('Roy, Ann\nbob\nROY,  Ann', ['Bob'])).toEqual({
    fresh: ['Roy, Ann'],
    repeated: ['bob', 'ROY, Ann'],
  })
})

test.each([
  ['liste_helene_2000', 'Hélène'],
  ['TomRoyElves', 'Tom Roy'],
  ['roy', 'Tom Roy'],
  ['tom', undefined],
  ['Alliance', undefined],
])('the file “%s” belongs to %s', (text, owner) => {
  expect(guessOwner([text], ['Hélène', 'Tom Roy', 'Tom Lee', 'Al'])).toBe(owner)
})

test('on another player’s page, a surname alone does not claim a file', () => {
  const players = ['Ann Roy', 'Bob King']
  expect(guessOwner(['Tomb King army'], players, { isSure: true })).toBeUndefined()
  expect(guessOwner(['bob-2000'], players, { isSure: true })).toBe('Bob King')
})
