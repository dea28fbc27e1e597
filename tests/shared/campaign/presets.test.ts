import { expect, test } from 'vitest'
import { leftOutOfForecast } from '../../../shared/campaign/forecast/scoring'
import { paysIncomes } from '../../../shared/campaign/map/holdings'
import { writePresetFile } from '../../../shared/campaign/presets/export'
import { readPresetFile } from '../../../shared/campaign/presets/preset'
import { PRESET_NAMES } from '../../../shared/campaign/presets/shipped'
import { houseRules } from '../../../shared/campaign/reports/house-rules'
import { blankScenario } from '../../../shared/campaign/scenarios/our-scenarios'
import { range } from '../../../shared/core/lists'
import { Club } from '../../support/club'
import { League } from '../../support/league'
import { refusalOf, told, valueOf } from '../../support/results'

const HEAD = { format: 'bivouac-preset', version: 1, name: 'Ours' }
const read = (parts) => readPresetFile(Buffer.from(JSON.stringify({ ...HEAD, ...parts })))
const gold = { id: 'gold', name: 'Gold', of: 'player' }
const rule = (more) => ({
  tracks: [gold],
  rules: [{ on: 'game', then: [{ add: 1, to: 'gold' }], ...more }],
})
const rows = (...starts) => ({
  scale: { by: 'lead', rows: starts.map((from) => ({ from, name: `R${from}`, points: [1, 0] })) },
})

test('only the format, the version and the name are required', () => {
  const club = new Club(['Ann', 'Bob'], { preset: valueOf(read({})) })
  club.play(['Ann', 1, 'Bob', 0])
  expect([club.round.battles[0].scenario, club.points()]).toEqual(['ordinary', { Ann: 3, Bob: 0 }])
})

test.each([
  [{ format: 'bivouac' }, 'This is not a Bivouac preset.'],
  [{ version: 2 }, 'newer Bivouac'],
  [{ trakcs: [] }, 'Unknown field: trakcs.'],
  [{ settings: { budjet: 5 } }, 'settings: Unknown field: budjet.'],
  [{ settings: { scenario: 'siege' } }, 'settings.scenario: There is no scenario “siege”.'],
  [rows(0, 451, 151), 'scale: rows[2]: The rows are out of order: “R151” must start after “R451”.'],
  [rows(10, 20), 'scale: rows[0]: The first row'],
  [{ tracks: [gold, gold] }, 'tracks[1]: The id “gold” is used twice.'],
  [{ tracks: [{ ...gold, id: 'points' }] }, 'tracks[0]: “points” is the id of a built-in track.'],
  [
    { tracks: [{ ...gold, min: 5, max: 2 }] },
    'tracks[0]: The minimum, 5, is above the maximum, 2.',
  ],
  [{ tracks: [{ ...gold, start: 20, max: 10 }] }, 'tracks[0]: The starting value, 20, is outside'],
  [{ tracks: range(51).map((at) => ({ ...gold, id: `t${at}` })) }, 'the limit is 50'],
  [rule({ then: [{ add: 1, to: 'silver' }] }), 'rules[0]: There is no track “silver”.'],
  [rule({ then: [{ add: 1 }] }), 'rules[0]: then[0]: “add” and “set” name their track'],
  [rule({ if: { row: 'Massacre' } }), 'rules[0]: The scale has no row “Massacre”.'],
  [rule({ if: { won: true } }), 'rules[0].if: Unknown field: won.'],
  [rule({ on: 'round', if: { outcome: 'win' } }), 'rules[0]: “outcome” means nothing'],
  [{ awards: [{ most: 'gold' }] }, 'awards[0]: There is no track “gold”.'],
])('a bad preset is refused with its place: %j', (parts, cause) => {
  expect(refusalOf(read(parts))).toContain(cause)
})

test.each(PRESET_NAMES)('%s gives the same rules after it is exported and read again', (preset) => {
  const rulesOf = ({ campaign }) => houseRules(campaign).map(({ lines }) => lines.map(told))
  const club = new Club([], { preset })
  const copy = new Club([], {
    preset: valueOf(readPresetFile(Buffer.from(writePresetFile(club.campaign)))),
  })
  expect(copy.campaign.settings).toEqual(club.campaign.settings)
  expect(rulesOf(copy)).toEqual(rulesOf(club))
})

test('an export holds the rules now in force and the club’s own scenarios, and no player', () => {
  const league = new League(['Ann', 'Bob'], rule({}))
  league.do({ type: 'addScenario', scenario: { ...blankScenario('Meeting'), nameOnly: true } })
  const scenario = league.campaign.scenarios.at(-1).id
  league.do({ type: 'setAwards', awards: [{ name: 'Best sport', to: [league.id('Ann')] }] })
  league.game('Ann', 'Bob', [1, 0])
  league.do({
    type: 'setRule',
    fromRound: 2,
    id: 'rule-1',
    rule: { on: 'game', if: { scenario }, then: [{ add: 5, to: 'gold' }] },
  })
  league.pair()
  const file = writePresetFile(league.campaign)
  expect(file).not.toMatch(/Ann|player-/)
  const other = new League(['Cy', 'Dee'], JSON.parse(file))
  other.game('Cy', 'Dee', [1, 0], { scenario })
  expect(other.value('Cy', 'gold')).toBe(5)
})

test.each([
  [
    'team-league',
    [
      'You meet every player of the other team.',
      '0 to 150: Draw, 10–10.',
      '1351 or more: Massacre, 20–0.',
      'Days late, for each player. Each one costs 1 campaign point.',
    ],
  ],
  [
    'hobby',
    [
      'Only your first 3 games of a round count for you.',
      'Models painted, for each player. Every 5 are worth 1 campaign point.',
      'After each game, if you face a guest: add 1 to Campaign points.',
    ],
  ],
  ['escalation', ['Some scenarios change a side’s budget.']],
])('the printed rules of %s say what it sets', (preset, lines) => {
  const printed = houseRules(new Club([], { preset }).campaign).flatMap((article) =>
    article.lines.map(told),
  )
  expect(printed).toEqual(expect.arrayContaining(lines))
})

test('Conquest shows no income, since it pays none', () => {
  expect(paysIncomes(new Club([], { preset: 'conquest' }).campaign)).toBe(false)
})

test('the forecast says what it leaves out', () => {
  const { campaign } = new League(['Ann', 'Bob'], rule({}))
  expect(leftOutOfForecast(campaign).map(told)).toContain(
    'The rule “After each game: add 1 to Gold.”',
  )
})
