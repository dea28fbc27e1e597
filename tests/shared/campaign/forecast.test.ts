import { expect, test } from 'vitest'
import { forecastOf } from '../../../shared/campaign/forecast/forecast'
import { clash } from '../../../shared/campaign/forecast/model'
import { trialCampaign } from '../../../shared/campaign/forecast/trial'
import { PRESET_NAMES } from '../../../shared/campaign/presets/shipped'
import { range, sum } from '../../../shared/core/lists'
import { seededRandom } from '../../../shared/dice/random'
import { Club, numbered } from '../../support/club'
import { Feud } from '../../support/feud'
import { valueOf } from '../../support/results'

const chanceOf = (club, name, rounds) =>
  forecastOf(club.campaign, rounds).titles.find(({ playerId }) => playerId === club.id(name)).chance

test.each(PRESET_NAMES)('under %s, equal players have equal chances, which sum to 1', (preset) => {
  const { titles, margin } = forecastOf(valueOf(trialCampaign(preset, 8)), 5)
  expect(sum(titles.map(({ chance }) => chance))).toBeCloseTo(1, 9)
  for (const { chance } of titles) expect(Math.abs(chance - 1 / 8)).toBeLessThan(margin)
})

test.each([
  ['swiss', 7],
  ['league', 6],
])('so they have in a %s of %i', (pairing, players) => {
  const { titles, margin } = forecastOf(new Club(numbered(players), { pairing }).campaign, 5)
  for (const { chance } of titles) expect(Math.abs(chance - 1 / players)).toBeLessThan(margin)
})

test('a leader who cannot be caught has 100 %, and one who can has less', () => {
  const club = new Club(['A', 'B'])
  range(3).forEach(() => club.play(['A', 2, 'B', 1]))
  expect(chanceOf(club, 'A', 5)).toBe(1)
  expect(forecastOf(club.campaign, 5).runaway).toBe(1)
  // B must win all four that are left, or three and draw the other.
  expect(chanceOf(club, 'B', 7)).toBeCloseTo(0.45 ** 4 + 4 * 0.1 * 0.45 ** 3, 1.5)
})

test('a battle that is paired is played as paired, by what each side can field', () => {
  const feud = new Feud({ recovery: 'none' })
  feud.fight([1, 1], { 'Bob’s horse': { lost: 10 } })
  feud.pair()
  expect(chanceOf(feud, 'Ann', 2)).toBeCloseTo(0.9 * 0.8 + 0.1 / 2, 1.3)
})

test('twice the points win four times as often', () => {
  const random = seededRandom(1)
  const losers = range(4000).map(() => clash([1000, 500], random).outcomes.indexOf('loss'))
  const share = (side) => losers.filter((each) => each === side).length / 4000
  expect([share(1), share(0), share(-1)]).toEqual(
    [0.72, 0.18, 0.1].map((it) => expect.closeTo(it, 1.4)),
  )
})
