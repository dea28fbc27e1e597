import { expect, test } from 'vitest'
import { traitsOf } from '../../../shared/battle/rule-sets'
import { checkCampaign } from '../../../shared/campaign/file/integrity'
import { contextFor } from '../../../shared/campaign/model/traits'
import { placeOn, placeToward } from '../../../shared/rosters/order-moves'
import { treeOf } from '../../../shared/rosters/order-of-battle'
import { readLists } from '../../../shared/rosters/read-lists'
import { Club } from '../../support/club'
import { listOf, unit } from '../../support/desk'
import { refusalOf, valueOf } from '../../support/results'

const read = (text) => readLists(new TextEncoder().encode(text), 'en')

function clubWith(text) {
  const club = new Club([], { game: 'napoleonic' })
  club.do({ type: 'importLists', lists: [{ player: 'Ann', list: valueOf(read(text))[0] }] })
  return club
}

/** As "[*Chief Guns Division[*General Foot]]". */
function drawn(club) {
  const draw = ({ echelon, leaders, troops, branches }) => {
    const names = [...leaders.map(({ name }) => `*${name}`), ...troops.map(({ name }) => name)]
    return `${echelon?.name ?? ''}[${[...names, ...branches.map(draw)].join(' ')}]`
  }
  return draw(treeOf(club.roster('Ann')))
}

const idOf = (club, name) =>
  [...club.roster('Ann').units, ...club.roster('Ann').echelons].find((it) => it.name === name).id
const onAnn = (club, type, fields) => ({ type, playerId: club.id('Ann'), ...fields })

const PLAIN = 'Division,Brigade,Unit\n,,Guns\nD1,B1,a\nD1,B1,b\nD1,B2,c\nD2,B3,d'

test.each([
  ['names on every row', PLAIN, '[Guns D1[B1[a b] B2[c]] D2[B3[d]]]'],
  [
    'names written once, as merged cells give',
    'Division;Brigade;Unité\n;;Guns\nD1;B1;a\n;;b\n;B2;c\nD2;;d',
    '[Guns D1[B1[a b] B2[c]] D2[d]]',
  ],
  ['a blank among repeated names', 'Brigade,Unit\nB1,a\nb1,b\nB1,c\n,Guns', '[Guns B1[a b c]]'],
  [
    'the same brigade name in two divisions',
    'Division,Brigade,Unit\nD1,1st,a\nD2,1st,b',
    '[D1[1st[a]] D2[1st[b]]]',
  ],
  [
    'heading rows that name the generals',
    'Division,Brigade,General,PA,Unit\n,,Ney,4,\nD1,,Loison,2,\n,B1,Roguet,1,\n,,,,a',
    '[*Ney D1[*Loison B1[*Roguet a]]]',
  ],
  [
    'generals as rows of their own',
    'Brigade;Nom;Arme;PF;PA\n;Ney;Général en chef;0;4\nB1;Roguet;Général;;1\nB1;a;Infanterie;8;',
    '[*Ney B1[*Roguet a]]',
  ],
  [
    'a general on each of his rows',
    'Brigade,General,Unit\nB1,Roguet,a\nB1,Roguet,b',
    '[B1[*Roguet a b]]',
  ],
  ['a tick for the general', 'Unit,General,Points\na,no,10\nLord,yes,90', '[*Lord a]'],
])('a spreadsheet comes in as a tree: %s', (_, text, tree) => {
  expect(drawn(clubWith(text))).toBe(tree)
})

test('a spreadsheet’s arm, quality, formation, PF and PA stand; missing PF follow the cost', () => {
  const club = clubWith(
    [
      'Brigade;Général;PA;Unité;Arme;Qualité;Formation;PF;Points',
      'B1;Roguet;1;69e;Infanterie;Élite;En colonne;11 PF;100',
      'B1;Roguet;1;3e;Cavalerie;Milice;;;50',
    ].join('\n'),
  )
  const roster = club.roster('Ann')
  expect(roster.warnings).toEqual([])
  expect(
    roster.units.map((each) => traitsOf(each, contextFor(club.campaign, roster))),
  ).toMatchObject([
    { activationPoints: 1 },
    { kind: 'infantry', quality: 'elite', formation: 'column', strengthPoints: 11 },
    { kind: 'cavalry', quality: 'militia', formation: 'line', strengthPoints: 4 },
  ])
})

test.each([
  ['41', 'Line 2, column “PF”: 41 is too large: the limit is 40.'],
  ['many', 'Line 2, column “PF”: “many” is not a number.'],
])('%s PF are refused with their place', (pf, cause) => {
  expect(refusalOf(read(`Unit,PF\na,${pf}`))).toBe(cause)
})

test('any roster can be arranged, and keeps its tree and generals through a new list', () => {
  const club = new Club([], { game: 'napoleonic' })
  const send = (...names) =>
    club.do({
      type: 'importLists',
      lists: [{ player: 'Ann', list: listOf(names.map((it) => unit(it))) }],
    })
  send('a', 'b')
  club.do(onAnn(club, 'addEchelon', { name: 'D', level: 'division', parentId: null }))
  club.do(onAnn(club, 'addEchelon', { name: 'B', level: 'brigade', parentId: idOf(club, 'D') }))
  club.do(onAnn(club, 'appointGeneral', { name: 'Chief', parentId: null }))
  club.do(onAnn(club, 'appointGeneral', { name: 'Gen', parentId: idOf(club, 'B') }))
  club.do(
    onAnn(club, 'placeInOrder', { id: idOf(club, 'a'), parentId: idOf(club, 'B'), beforeId: null }),
  )
  send('c', 'a')
  expect(drawn(club)).toBe('[*Chief c D[B[*Gen a]]]')
  expect(checkCampaign(club.campaign).ok).toBe(true)

  const place = (name, parent) =>
    club.try(
      onAnn(club, 'placeInOrder', {
        id: idOf(club, name),
        parentId: idOf(club, parent),
        beforeId: null,
      }),
    )
  expect(refusalOf(place('D', 'B'))).toBe('B cannot hold a command of this level (Division).')
  expect(refusalOf(place('B', 'B'))).toContain('cannot hold')
  expect(refusalOf(place('Chief', 'D'))).toContain('stays at its head')
  club.do(onAnn(club, 'removeEchelon', { echelonId: idOf(club, 'B') }))
  expect(drawn(club)).toBe('[*Chief c D[*Gen a]]')
})

function moved(name, placeOf) {
  const club = clubWith(PLAIN)
  const place = placeOf(club, idOf(club, name))
  if (place) club.do(onAnn(club, 'placeInOrder', { id: idOf(club, name), ...place }))
  return place && drawn(club)
}

test.each([
  ['a', 'down', '[Guns D1[B1[b a] B2[c]] D2[B3[d]]]'],
  ['b', 'down', '[Guns D1[B1[a] B2[b c]] D2[B3[d]]]'],
  ['a', 'up', '[Guns D1[a B1[b] B2[c]] D2[B3[d]]]'],
  ['a', 'nextCommand', '[Guns D1[B1[b] B2[a c]] D2[B3[d]]]'],
  ['c', 'previousCommand', '[Guns D1[B1[a b c] B2[]] D2[B3[d]]]'],
  ['B2', 'down', '[Guns D1[B1[a b]] B2[c] D2[B3[d]]]'],
  ['D2', 'up', '[Guns D2[B3[d]] D1[B1[a b] B2[c]]]'],
  ['Guns', 'up', undefined],
  ['d', 'down', undefined],
])('by key, %s goes %s', (name, way, tree) => {
  expect(moved(name, (club, id) => placeToward(club.roster('Ann'), id, way))).toBe(tree)
})

test.each([
  ['Guns', 'B2', '[D1[B1[a b] B2[c Guns]] D2[B3[d]]]'],
  ['d', 'b', '[Guns D1[B1[a d b] B2[c]] D2[B3[]]]'],
  ['B3', 'D1', '[Guns D1[B1[a b] B2[c] B3[d]] D2[]]'],
  ['B3', 'c', '[Guns D1[B1[a b] B3[d] B2[c]] D2[]]'],
  ['D2', 'a', '[Guns D2[B3[d]] D1[B1[a b] B2[c]]]'],
  ['D1', 'a', undefined],
])('%s is dropped on %s', (name, target, tree) => {
  expect(moved(name, (club, id) => placeOn(club.roster('Ann'), id, idOf(club, target)))).toBe(tree)
})
