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

test('a league table is no army', () => {
  expect(refusalOf(readLists(textOf('Name,Points,Wins / Ann,6,2 / Bob,3,1'), 'en'))).toContain(
    'not an army list',
  )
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
