/** Which veteran each unit of a new list carries on. */
import { expect, test } from 'vitest'
import { qualitiesOfVeterans } from '../../../shared/rules/morale/stated-qualities'
import { DEFAULT_TABLES } from '../../../shared/rules/morale/tables'
import { differences, doubtfulMatches, matchUnits } from '../../../shared/rosters/match-units'
import { unit } from '../../support/desk'
import { told } from '../../support/results'

function matched(fresh, known) {
  const matches = matchUnits(fresh, known)
  return {
    from: matches.map((it) => known.indexOf(it)),
    doubts: doubtfulMatches(fresh, known, matches),
  }
}
const spears = (models) => unit('Spears', { models, points: 10 * models })
const mage = (lore) => unit('Mage', { models: 1, options: [lore] })

test('two identical units keep their places when the first grows', () => {
  expect(matched([spears(25), spears(20)], [spears(20), spears(20)]).from).toEqual([0, 1])
})

test('an unchanged mage does not take the past of one who is gone', () => {
  expect(matched([mage('Ice')], [mage('Fire'), mage('Ice')])).toEqual({ from: [1], doubts: [] })
})

test('a renamed unit keeps its past, and is asked about', () => {
  const renamed = { ...spears(20), name: 'The Old Guard' }
  expect(matched([mage('Ice'), renamed], [spears(20), mage('Ice')])).toEqual({
    from: [1, 0],
    doubts: [1],
  })
})

test('one of two twins that is left is asked about, and an unchanged list is not', () => {
  const twins = [spears(20), spears(20)]
  expect(matched([spears(20)], twins).doubts).toEqual([0])
  expect(matched(structuredClone(twins), twins)).toEqual({ from: [0, 1], doubts: [] })
})

test('a changed PF or quality is a change', () => {
  const [was, is] = [
    [6, 'Line'],
    [5, 'Elite'],
  ].map(([strengthPoints, quality]) => unit('IR 14', { strengthPoints, quality }))
  expect(differences(was, is).map(told)).toEqual(['PF: 6 to 5', 'quality: Line to Elite'])
})

test('a quality that was asked about is not asked afresh for the next list', () => {
  const listed = (quality) => ({ name: 'Pikes', models: 1, points: null, options: [], quality })
  const list = { units: [listed('Crack')] }
  expect(qualitiesOfVeterans(list, [listed('elite')], DEFAULT_TABLES)).toEqual({ Crack: 'elite' })
  expect(qualitiesOfVeterans(list, [], DEFAULT_TABLES)).toEqual({})
})
