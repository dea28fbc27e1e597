/** Lists as players type them, where a line could be taken for something that it is not. */
import { expect, test } from 'vitest'
import { withChoices } from '../../../shared/rosters/line-roles'
import { readContent, readLists } from '../../../shared/rosters/read-lists'
import { refusalOf, told, valueOf } from '../../support/results'
import { FORTY_THOUSAND_APP_GERMAN, SIGMAR_APP, WTC_HEADER } from '../../support/text-lists'

const textOf = (lines) => lines.replaceAll(' / ', '\n')
const read = (lines) => valueOf(readLists(textOf(lines), 'en'))[0]
const brief = ({ units }) => units.map(({ models, name, points }) => `${models} ${name} ${points}`)
const notes = ({ warnings, unread = [] }) =>
  [...warnings.map(told), ...unread.map(({ text }) => text)].join(' ')
const ARMY = '450 - Marshal / 300 - 20 Pikemen, shields / 250 - 10 Knights'
const UNITS = ['1 Marshal 450', '20 Pikemen 300', '10 Knights 250']

test.each([
  [`Liste de Paul (1000 pts) / ${ARMY} / Total : 1000 pts`, UNITS],
  [`Empire, 1000 pts / ${ARMY}`, UNITS],
  [
    'Dragon Lord - 500 pts / 20 Spears - 250 pts / 10 Knights - 250 pts / Total: 1000',
    ['1 Dragon Lord 500', '20 Spears 250', '10 Knights 250'],
  ],
  ['Captain - 100 pts / 10 Archers (7 pts each) - 70 pts', ['1 Captain 100', '10 Archers 70']],
  [
    'Master [1] Q3+ D3+ | 100pts / 2x Brothers [5] Q3+ D3+ | 150pts',
    ['1 Master 100', '5 Brothers 150', '5 Brothers 150'],
  ],
  [
    'Vogt / 100 Punkte /  / Zwei Einheiten mit 20 Speeren / 400 Punkte',
    ['1 Vogt 100', '20 Speeren 200', '20 Speeren 200'],
  ],
  [
    'Einheit;Anzahl;Punkte / Vogt;1;100 / Speere;20;200 / Summe;;300',
    ['1 Vogt 100', '20 Speere 200'],
  ],
  ['1 250 - Seigneur, dragon / 300 - 20 Piquiers', ['1 Seigneur 1250', '20 Piquiers 300']],
  [
    'Shaman (110) / [General] / - 20 x Spears (300) / - 3 x Bows (90) / 500/1000pts / 1 drop',
    ['1 Shaman 110', '20 Spears 300', '3 Bows 90'],
  ],
  ['Brigade Horn / - Husaren 4 / - IR 14', ['1 Husaren 4 null', '1 IR 14 null']],
  [
    'Ballistus Dreadnought (140 points) /   • 2x Ballistus lascannon / Deff Dread (80 points) /   • 4x Dread klaw',
    ['1 Ballistus Dreadnought 140', '1 Deff Dread 80'],
  ],
  [
    'Thunderers [200pts] / . Champion [20pts] / . 14x Dwarf [180pts] / Total: 200',
    ['15 Thunderers 200'],
  ],
  [
    'Unit of 20 Spearmen : 120 pts / Régiment de 10 Arquebusiers : 80 pts / Einheit mit 5 Reitern : 90 pts',
    ['20 Spearmen 120', '10 Arquebusiers 80', '5 Reitern 90'],
  ],
  [
    '120 - Wolves, 5 models / 90 - Archers: 10 / 180 - Knights 6, lances',
    ['5 Wolves 120', '10 Archers 90', '6 Knights 180'],
  ],
  ['150 Captain / 200 20 Pikes / 120 Cannon', ['1 Captain 150', '20 Pikes 200', '1 Cannon 120']],
  [
    'Boss / 100 pts /  / Two units of 5 Wolves / 60 pts each',
    ['1 Boss 100', '5 Wolves 60', '5 Wolves 60'],
  ],
  [
    'Vogt - 100 Pkt. / Zwei Einheiten mit je 10 Schützen - 160 Pkt. / Gesamt: 260',
    ['1 Vogt 100', '10 Schützen 80', '10 Schützen 80'],
  ],
  [
    'Fen host (1000 pts) /  / Lord - 200 pts / 20 Spears - 250 pts / Reste : 550 pts',
    ['1 Lord 200', '20 Spears 250'],
  ],
  [
    '++ Tin Guard [GF 265pts] ++ /  / Master [1] Q3+ D3+ | 105pts | Hero / Rod (A3, AP(1)) / | Joined to: / Soldiers [10] Q5+ D4+ | 160pts / CCW (A1)',
    ['1 Master 105', '10 Soldiers 160'],
  ],
  [
    'Unit;Models;Points / Core;;300 / Spears;20;200 / Bows;10;100 / Army total so far;;300',
    ['20 Spears 200', '10 Bows 100'],
  ],
])('%s has the right units', (lines, units) => {
  expect(brief(read(lines))).toEqual(units)
})

test.each([
  [`${ARMY} / 995 pts au total`, 'states 995'],
  [`${ARMY} / 995 - Total T9A`, 'states 995'],
  [`${ARMY} / 1100 points all in`, 'states 1'],
  [`${ARMY} / Total: 1000 / 95 - Cannon`, 'states 1'],
  ['450 - Marshal / 300 - 20 Pikemen, shields / 5 Hussars / 250 - 10 Knights', '5 Hussars'],
  ['100 - Captain / 100 - Wizard / 200 - Steam Tank', 'Line 3 costs as much'],
  ['Dragon Lord - 500 pts / 20 Spears - 250 pts / 10 Knights - 250 pts', 'Line 1 costs as much'],
  ['Captain, 100 pts / 10 Archers, 80 pts; 5 Knights, 120 pts', 'line 2 has a second figure'],
  ['450 - Marshal / 300 - 20 Pikemen, shields / STEAM TANK / 250 - 10 Knights', 'STEAM TANK'],
  [
    'Raid (150 points) /  / Strike Force (2000 points) / Lord (95 points) / Bows (130 points)',
    'states 150',
  ],
  [
    'Lord 300pts / 20 Spears 180pts / Cannon 100pts / Mortar 110pts / Giant 210pts / Total 690pts',
    'line 5',
  ],
  ['250 - Lord / 300 - 20 Warriors / 120 - 5 Wolves / 700 - Alles zusammen', 'line 4'],
  ['2000 - Dwarfs of the Peak / 250 - Lord / 300 - 20 Warriors / 120 - 5 Wolves', 'line 1'],
  ['300 - 20 Warriors / 120 - 5 Wolves, spears / 2x5 Hounds', '2x5 Hounds'],
  ['300 - 20 Warriors / 110 - 12 Archers /   Cannon 80', 'line 2'],
  [
    'Captain - 100 pts /  / 20 Spears - 200 pts / 10 Archers /  / 5 Knights - 120 pts /  / Total 420 pts',
    'Archers',
  ],
  [
    'Dragon Lord - 500 pts /  / 20 Spears - 200 pts / 10 Bows - 180 pts / 5 Knights - 120 pts',
    'Line 1',
  ],
])('%s is warned of', (lines, note) => {
  expect(notes(read(lines))).toContain(note)
})

test('in an order of battle, figures are names and a brigade’s battery is a unit', () => {
  const { units } = read(
    'Division Friant /   1. Kavalleriebrigade /     1. Husaren /     2. Husaren /   Brigade B /     4 Régiment de ligne /     Brigade battery',
  )
  expect(units.map(({ name, chain }) => `${chain.brigade}: ${name}`)).toEqual([
    '1. Kavalleriebrigade: 1. Husaren',
    '1. Kavalleriebrigade: 2. Husaren',
    'Brigade B: 4 Régiment de ligne',
    'Brigade B: Brigade battery',
  ])
  expect(brief(read('Brigade A /   3 Ligne /   IR 14'))).toEqual(['1 3 Ligne null', '1 IR 14 null'])
})

test('an app’s faction is the first line under its title', () => {
  const head =
    'Ma liste (225 points) /  / Space Marines / Gladius Task Force / Strike Force (2000 points)'
  expect(
    read(`${head} /  / CHARACTERS /  / Marshal (95 points) /  / Breachers (130 points)`).faction,
  ).toBe('Space Marines')
})

test.each([
  'Name,Points,Wins / Ann,6,2 / Bob,3,1',
  'Platz;Name;Siege;Punkte / 1;Ann;2;6 / 2;Bob;1;3',
])('the league table %s is no army', (lines) => {
  expect(refusalOf(readLists(textOf(lines), 'en'))).toContain('not an army list')
})

test('a line that was taken for the total can be made a unit again', () => {
  const { text } = valueOf(
    readContent(textOf('100 - Captain / 100 - Wizard / 200 - Steam Tank'), 'en'),
  )
  const draft = withChoices(text, { 3: 'unit' })
  expect([brief(draft).at(-1), draft.stated, draft.warnings]).toEqual([
    '1 Steam Tank 200',
    undefined,
    [],
  ])
})

test.each([
  [SIGMAR_APP, '4 Toads and a Prayer, Fen Folk, 760 of 1000', [20, 200, 240, 300], [1, 1, 1, 1]],
  [FORTY_THOUSAND_APP_GERMAN, 'Sumpf, Sumpfvolk, 230 of 2000', [60, 170], [1, 10]],
  [WTC_HEADER, 'null, Fen Folk, 315 of 2000', [225, 90], [1, 5]],
])('an app’s head gives the name, faction, total and limit (%#)', (text, head, costs, sizes) => {
  const [list] = valueOf(readLists(text, 'en'))
  expect(`${list.name}, ${list.faction}, ${list.points} of ${list.limit}`).toBe(head)
  expect(list.units.map(({ points }) => points)).toEqual(costs)
  expect(list.units.map(({ models }) => models)).toEqual(sizes)
  expect(notes(list)).toBe('')
})

test('a choice that is taken back leaves the line as it was read', () => {
  const { text } = valueOf(readContent(textOf(`${ARMY} / 5 Hussars`), 'en'))
  expect(withChoices(text, { 4: 'nothing' }).unread).toEqual([])
  expect(withChoices(text, { 4: undefined }).unread).toEqual([{ line: 4, text: '5 Hussars' }])
})

test.each([
  [
    '1st Division /   1st Brigade /     4e Demi-brigade /     21 Ligne /   Cavalerie /     Light Brigade Hussars',
    ['1st Brigade: 4e Demi-brigade', '1st Brigade: 21 Ligne', 'Cavalerie: Light Brigade Hussars'],
  ],
  [
    'Avant-garde /   3 Ligne /   batterie de 8 / Réserve /   Hussards 5',
    ['Avant-garde: 3 Ligne', 'Avant-garde: batterie de 8', 'Réserve: Hussards 5'],
  ],
  [
    'Division;Brigade;Unit;Type / 1st;Kempt;28th Foot;Inf / ;;Own Battery;Art / ;Pack;42nd Foot;Inf / ;;Divisional Battery;Art',
    ['Kempt: 28th Foot', 'Kempt: Own Battery', 'Pack: 42nd Foot', 'undefined: Divisional Battery'],
  ],
])('the commands of %s', (lines, units) => {
  expect(read(lines).units.map(({ name, chain }) => `${chain.brigade}: ${name}`)).toEqual(units)
})

test('gear that is made a unit takes its cost with it', () => {
  const lines = 'Captain - 100 pts / 20 Spears - 200 pts /   Ogre - 30 pts / Total: 330 pts'
  const { text } = valueOf(readContent(textOf(lines), 'en'))
  expect(brief(withChoices(text, { 3: 'unit' }))).toEqual([
    '1 Captain 100',
    '20 Spears 200',
    '1 Ogre 30',
  ])
})
