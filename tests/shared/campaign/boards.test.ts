import { describe, expect, test } from 'vitest'
import { boardOf } from '../../../shared/campaign/rounds/boards'
import { range } from '../../../shared/core/lists'
import { randomTerrain } from '../../../shared/rules/encounter/layout'
import { campFaults, raidLayout } from '../../../shared/rules/raid/layout'
import { newPiece } from '../../../shared/table/pieces'
import { Club } from '../../support/club'
import { general, Table, unit } from '../../support/desk'
import { refusalOf, told } from '../../support/results'
import { box } from '../../support/terrain'

const wall = (number, ...sides) => newPiece(`piece-${number}`, 'wall', box(...sides))

test('the camp warns of pieces outside zone B, and of pieces under 5 cm apart', () => {
  const warnings = (...pieces) => campFaults(raidLayout(90, pieces)).map((it) => told(it.warning))
  const first = wall(1, 600, 100, 700, 200)
  expect(warnings(first, wall(2, 750, 100, 900, 200))).toEqual([])
  expect(warnings(first, wall(2, 749, 100, 901, 200))).toEqual([
    'Wall 2 is not wholly in zone B.',
    'Wall 1 and Wall 2 are under 5 cm apart.',
  ])
  expect(warnings(wall(1, 600, 0, 900, 900), wall(2, 740, 400, 760, 420))).toHaveLength(1)
})

test('a refused change leaves the board as it was', () => {
  const club = new Club()
  const put = (piece) => club.try({ type: 'changeBoard', change: { kind: 'putPiece', piece } })
  const pieces = range(200).map((at) => wall(at + 1, at, 0, at + 9, 9))
  club.do({ type: 'changeBoard', change: { kind: 'layOut', pieces } })
  expect(refusalOf(put(wall(201, 0, 0, 9, 9)))).toBe('A table has at most 200 pieces.')
  const [a, b, c, d] = pieces[0].outline
  expect(refusalOf(put({ ...pieces[0], outline: [a, c, b, d] }))).toContain('crosses itself')
  expect(refusalOf(put({ ...pieces[0], outline: [a, b, [NaN, 0]] }))).toContain('not a number')
  expect(club.campaign.freeBoard.pieces).toEqual(pieces)
})

test('a layout kept under a known name replaces its namesake', () => {
  const club = new Club()
  const keep = (name, pieces) =>
    club.do({ type: 'saveLayout', name, widthMm: 900, depthMm: 900, pieces })
  keep('The ford', [])
  keep('the Ford', [wall(1, 0, 0, 9, 9)])
  expect(club.campaign.layouts.map(({ name, pieces }) => [name, pieces.length])).toEqual([
    ['the Ford', 1],
  ])
})

describe('Encounter’s terrain', () => {
  const army = (name) => [general(name), unit(`${name}’s guard`)]
  const piecesOn = (table) => boardOf(table.battle, table.refereed).pieces
  function afterRoles() {
    const table = new Table('encounter', [army('Queen'), army('King')])
    table.take('encounter.roles', {}, [6, 6, 6, 6, 1, 1, 1, 1])
    return table
  }

  test('is drawn only by the random method', () => {
    const table = afterRoles()
    expect(piecesOn(table)).toEqual([])
    table.take('encounter.terrain', { method: 'random' })
    expect(piecesOn(table)).toEqual(randomTerrain(table.battle.desk.seed))
  })

  test('moves by up to 30 cm for each six, and goes back with the step', () => {
    const table = afterRoles()
    const { battleId, club } = table
    const pieces = randomTerrain('any')
    club.do({ type: 'changeBoard', battleId, change: { kind: 'layOut', pieces } })
    table.take('encounter.terrain', { method: 'defender' }, [6, 1, 1, 1, 1, 1, 1, 1])
    const move = (by, more) => [
      'encounter.move',
      { role: 'attacker', pieceId: 'piece-2', by, ...more },
    ]

    expect(table.refuses(...move([180, 241]))).toContain('not 30.1 cm')
    expect(table.refuses(...move([1, 1], { role: 'defender' }))).toContain('Bob has no six left')
    expect(table.refuses(...move([1, 1], { pieceId: 'piece-9' }))).toContain('no longer there')
    expect(table.take(...move([180, 240]))).toBe('Ann: a six is used to move a piece by 30 cm.')
    expect(piecesOn(table)[1].outline[0][1]).toBeCloseTo(pieces[1].outline[0][1] + 240)
    expect(table.refuses(...move([1, 1]))).toContain('Ann has no six left')

    club.do({ type: 'takeBack', battleId, keep: 2 })
    expect(piecesOn(table)).toEqual(pieces)
  })
})
