import fc from 'fast-check'
import { expect, test } from 'vitest'
import { holdingsAfter } from '../../../shared/campaign/map/holdings'
import { playerIdsOn } from '../../../shared/campaign/model/lookup'
import { impactOf } from '../../../shared/campaign/reports/impact'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { range } from '../../../shared/core/lists'
import { numbered } from '../../support/club'
import { Feud } from '../../support/feud'
import { told } from '../../support/results'

const FOOT = 'Bob’s foot'

/** Ann takes the mill from Bob, whose foot earn an honour as the loser's best; then Cy takes it from her. */
function season() {
  const feud = new Feud({ recovery: 'share', experience: true }, ['Ann', 'Bob', 'Cy'])
  feud.do({ type: 'addTerritories', names: ['Mill'] })
  feud.fight([9, 1], { [FOOT]: { lost: 10, feats: 1, best: true } })
  feud.stake('Mill')
  feud.roll(FOOT, 'honours', [3, 4])
  feud.play(['Ann', 0, 'Cy', 5])
  feud.stake('Mill')
  return feud
}

test('a correction tells first what it will change', () => {
  const feud = season()
  const before = feud.campaign
  feud.correct(1, [1, 9])
  const impact = impactOf(before, feud.campaign)
  expect(impact.standings.map(told)).toContain(
    'Ann: 0 points instead of 3, and rank 3 instead of 2.',
  )
  expect(impact.territories.map(told)).toEqual([
    'Mill belonged to Bob instead of Ann until round 2; it has changed hands since.',
  ])
  expect(impact.armies.map(told)).toEqual([
    'Bob’s foot (Bob): strength 17 instead of 15.',
    'Bob’s foot (Bob): Experience 2 instead of 3.',
  ])
  expect(impact.misfits.map(told)).toEqual(feud.misfits())
})

test('what no longer fits is kept and listed, and each remedy settles its own', () => {
  const feud = season()
  expect(feud.misfits()).toEqual([])
  feud.correct(1, [1, 9])
  expect(feud.campaign.rolls).toMatchObject([{ dice: [3, 4] }])
  expect(feud.misfits()).toEqual([
    'Round 1, table 1: Bob’s foot is marked as the loser’s best unit, but its side did not lose.',
    'Bob’s foot rolled the honour “Steady” after round 1, but had not earned it by then.',
    'Round 2, table 1: Mill was at stake, but Bob held it and was not at that table.',
  ])
  for (const left of [2, 1, 0]) {
    feud.do(misfitsOf(feud.campaign)[0].remedy.command)
    expect(feud.misfits()).toHaveLength(left)
  }
  expect([feud.owner('Mill'), feud.veteran(FOOT).record.marks]).toEqual(['Bob', []])
})

test('an honour that is let stand is not earned a second time', () => {
  const feud = season()
  feud.correct(1, [1, 9])
  for (const { key } of misfitsOf(feud.campaign)) feud.do({ type: 'letStand', key })
  feud.fight([1, 1])
  expect([
    feud.misfits(),
    feud.veteran(FOOT).record.trackValue('experience'),
    feud.owed('Bob'),
  ]).toEqual([[], 3, []])
  expect(feud.owner('Mill')).toBe('Cy')
})

test('later losses and purchases that a correction makes impossible are flagged', () => {
  const feud = new Feud({ recovery: 'share', supply: true, budget: 1000 })
  feud.fight([1, 9], { [FOOT]: { lost: 10 }, 'Ann’s foot': { lost: 10 } })
  feud.do({
    type: 'reinforce',
    playerId: feud.id('Ann'),
    unitId: feud.veteran('Ann’s foot').unit.id,
    amount: 5,
  })
  feud.fight([5, 5], { [FOOT]: { lost: 17 } })
  feud.correct(1, [9, 1])
  expect(feud.misfits()).toEqual([
    'Ann’s foot bought 5 back after round 1, more than it had lost.',
    'Round 2, table 1: Bob’s foot lost 17, but would have had only 15.',
  ])
  expect(feud.veteran('Ann’s foot').strength).toBe(20)
  for (const { remedy } of misfitsOf(feud.campaign)) feud.do(remedy.command)
  expect(feud.misfits()).toEqual([])
})

test('clearing a result keeps its losses for the next one, and a forfeit flags them', () => {
  const feud = new Feud({ recovery: 'none' })
  feud.fight([9, 1], { [FOOT]: { lost: 4 } })
  feud.do({ type: 'clearResult', battleId: feud.battleId() })
  expect(feud.veteran(FOOT).strength).toBe(20)
  feud.record(1, { kind: 'forfeit', by: 0 })
  expect(feud.misfits()).toEqual(['Round 1, table 1 has losses, but was settled by a forfeit.'])
  feud.score(1, 1, 9)
  expect(feud.veteran(FOOT).strength).toBe(16)
})

test('given the same pairings, a corrected score gives the standings and territories of a right one', () => {
  const scores = fc.tuple(fc.nat(4), fc.nat(4))
  const game = fc.record({ right: scores, typed: scores, stake: fc.nat(3) })
  const rounds = fc.array(fc.tuple(game, game, game), { minLength: 1, maxLength: 4 })
  const start = () => {
    const feud = new Feud({ recovery: 'share', underdog: true }, numbered(7))
    feud.do({ type: 'addTerritories', names: ['A', 'B', 'C', 'D'] })
    return feud
  }
  const play = (feud, games, which) =>
    games.forEach((each, at) => {
      feud.try({
        type: 'stake',
        battleId: feud.battleId(undefined, at + 1),
        territoryId: feud.campaign.territories[each.stake].id,
      })
      feud.score(at + 1, ...each[which])
    })
  const outcome = (feud) => ({
    standings: feud
      .standings()
      .map(({ player, rank, points, tieBreaks, games }) => [
        player,
        rank,
        points,
        tieBreaks,
        games.map((game) => ({ ...game, battle: undefined })),
      ]),
    owners: range(feud.campaign.rounds.length + 1).map((round) =>
      holdingsAfter(feud.campaign, round),
    ),
  })
  const property = fc.property(rounds, (season) => {
    const [corrected, right] = [start(), start()]
    for (const [index, games] of season.entries()) {
      corrected.pair()
      play(corrected, games, 'typed')
      const arranged = corrected.round.battles.map(({ sides }) => sides.map(playerIdsOn))
      right.do({ type: 'pairRound', round: index + 1, arranged })
      play(right, games, 'right')
    }
    for (const [index, games] of season.entries()) {
      for (const [at, { right: scores }] of games.entries()) {
        corrected.do({
          type: 'recordResult',
          battleId: corrected.battleId(index + 1, at + 1),
          result: { kind: 'scores', scores },
        })
      }
    }
    expect(outcome(corrected)).toEqual(outcome(right))
  })
  fc.assert(property, { numRuns: 40 })
})
