/** What must hold under any scale, tracks and rules. */

import { expect, test } from 'vitest'
import { stateAfter } from '../../../shared/campaign/progress/state'
import { range, sum } from '../../../shared/core/lists'
import { seededRandom } from '../../../shared/dice/random'
import { numbered } from '../../support/club'
import { League } from '../../support/league'
import { anyRule, anyScale, anyTerms } from '../../support/random/club-commands'
import { Draw } from '../../support/random/draw'

const NAMES = numbered(5)
const ROUNDS = 3

function leagueWithRandomRules(seed) {
  const league = new League(NAMES, { settings: { gamesPerRound: 2, supply: true } })
  const draw = () => new Draw(random, league.campaign)
  const random = seededRandom(seed)
  league.team('Red', 'P1', 'P2')
  for (const of of ['player', 'team', 'army']) league.do({ type: 'addTrack', name: of, of })
  const changeRules = (fromRound) => {
    league.try({ type: 'setScale', fromRound, scale: anyScale(draw()) })
    for (const { id: trackId } of league.campaign.tracks) {
      league.do({ type: 'setTrackTerms', trackId, fromRound, terms: anyTerms(draw()) })
    }
    range(6).forEach(() => league.try({ type: 'setRule', fromRound, rule: anyRule(draw()) }))
  }
  changeRules(1)
  return { league, random, changeRules }
}

function playRound(league, random, round) {
  for (let game = 0; game < 4; game++) {
    const [first, second] = random.shuffle(NAMES)
    league.game(first, second, [random.between(0, 9), random.between(0, 9)], { round })
  }
  for (const { id } of league.campaign.tracks) league.enter('P1', id, random.between(-2, 6))
  league.do({ type: 'setRoundOpen', round, open: false })
}

const figuresAfter = (league, round) =>
  league
    .standings(round)
    .map(({ player, points, tieBreaks }) => [
      ...[player.name, points, tieBreaks],
      league.campaign.tracks.map(({ id }) => league.value(player.name, id, round)),
    ])

test.each(range(12))(
  'later games and later rules leave each round as it stood (seed %i)',
  (seed) => {
    const { league, random, changeRules } = leagueWithRandomRules(seed)
    const asTheyStood = range(ROUNDS).map((at) => {
      playRound(league, random, at + 1)
      const figures = figuresAfter(league, at + 1)
      changeRules(at + 2)
      return figures
    })
    expect(range(ROUNDS).map((at) => figuresAfter(league, at + 1))).toEqual(asTheyStood)
  },
)

test.each(range(12))(
  'a player’s points are the sum of the lines shown behind them (seed %i)',
  (seed) => {
    const { league, random } = leagueWithRandomRules(seed)
    range(ROUNDS).forEach((at) => playRound(league, random, at + 1))
    for (const { player, points, games } of league.standings()) {
      const entries = stateAfter(league.campaign).entriesScoredBy(player.id)
      expect(sum([...games, ...entries].map((line) => line.points))).toBeCloseTo(points, 6)
    }
  },
)
