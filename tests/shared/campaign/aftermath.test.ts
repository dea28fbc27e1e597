import { describe, expect, test } from 'vitest'
import { musterFor } from '../../../shared/campaign/armies/muster'
import { scoresFromLosses } from '../../../shared/campaign/armies/scores'
import { READY_MADE_TABLES } from '../../../shared/campaign/model/default-tables'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { nextSteps } from '../../../shared/campaign/reports/next-steps'
import { playerHistory } from '../../../shared/campaign/reports/player-history'
import { describeUnitEvent } from '../../../shared/campaign/reports/unit-history'
import { listOf, unit } from '../../support/desk'
import { armyOf, Feud } from '../../support/feud'
import { refusalOf, told, valueOf } from '../../support/results'

const [LORD, FOOT, HORSE] = ['Ann’s lord', 'Ann’s foot', 'Ann’s horse']
const [WIN, DRAW, LOSS] = [
  [9, 1],
  [5, 5],
  [1, 9],
]

function nextForce(feud) {
  feud.seat(['Ann', 'Bob'])
  const { forces } = musterFor(feud.campaign, feud.round.battles[0], feud.campaign.rounds.length)
  return Object.fromEntries(forces[0].units.map((each) => [each.name, each]))
}

describe('recovery', () => {
  test.each([
    ['share', WIN, 17],
    ['share', DRAW, 16],
    ['share', LOSS, 15],
    ['all', LOSS, 20],
    ['none', WIN, 11],
  ])('by %s, after %j, 20 foot that lost 9 are %i', (recovery, scores, strength) => {
    const feud = new Feud({ recovery })
    feud.fight(scores, { [FOOT]: { lost: 9 } })
    expect(nextForce(feud)[FOOT]).toMatchObject({
      strength,
      fullStrength: 20,
      points: 10 * strength,
    })
  })

  test('with a die for each, nothing is back until the dice are in, and typed dice are kept', () => {
    const feud = new Feud({ recovery: 'die' })
    feud.fight(WIN, { [FOOT]: { lost: 4 } })
    expect([feud.veteran(FOOT).strength, nextSteps(feud.campaign)[0].kind]).toEqual([
      16,
      'aftermath',
    ])
    feud.do(feud.fatesCommand({ [FOOT]: { dice: [3, 4, 6, 1] } }))
    expect(feud.veteran(FOOT).strength).toBe(18)
    feud.do(feud.fatesCommand({ [FOOT]: { lost: 6 } }))
    feud.do({ type: 'rollRecovery', battleId: feud.battleId() })
    const { dice } = feud.round.battles[0].fates[feud.veteran(FOOT).unit.id]
    expect([dice.length, dice.slice(0, 4)]).toEqual([6, [3, 4, 6, 1]])
  })

  test('a new list heals nothing, and a past round shows the army of its time', () => {
    const feud = new Feud({ recovery: 'none' })
    feud.fight(WIN, { [FOOT]: { lost: 5 } })
    feud.fight(WIN, { [FOOT]: { lost: 2 } })
    const list = listOf(armyOf('Ann').with(1, unit(FOOT, { models: 30, points: 300 })))
    feud.do({ type: 'importLists', lists: [{ player: 'Ann', list }] })
    const strengths = [0, 1, undefined].map((round) => feud.veteran(FOOT, round))
    expect(strengths.map(({ strength, full }) => `${strength}/${full}`)).toEqual([
      '20/20',
      '15/20',
      '23/30',
    ])
  })

  test('losses above what took the field are refused, and a unit with none left stays away', () => {
    const feud = new Feud({ recovery: 'none' })
    feud.fight(WIN, { [FOOT]: { lost: 5 }, [HORSE]: { lost: 10 } })
    expect(Object.keys(nextForce(feud))).toEqual([LORD, FOOT])
    expect(refusalOf(feud.try(feud.fatesCommand({ [FOOT]: { lost: 16 } })))).toBe(
      'Ann’s foot cannot lose 16: it took the field with 15 models.',
    )
  })

  test('PF lost with morale tracks are the same share of the models in a battle without', () => {
    const feud = new Feud({ recovery: 'none' })
    feud.setTraits('Ann', FOOT, { strengthPoints: 8 })
    feud.seat(['Ann', 'Bob'])
    feud.do({ type: 'chooseConditions', battleId: feud.battleId(), conditions: ['morale'] })
    feud.score(1, 1, 0)
    feud.do(feud.fatesCommand({ [FOOT]: { lost: 2 } }))
    expect(
      refusalOf(feud.try({ type: 'chooseConditions', battleId: feud.battleId(), conditions: [] })),
    ).toContain('Clear the losses first')
    expect(nextForce(feud)[FOOT].strength).toBe(15)
  })
})

test('the losses give the scores: a unit’s cost, or half for one down to a quarter', () => {
  const feud = new Feud()
  feud.fight(DRAW, { [LORD]: { lost: 1 }, [FOOT]: { lost: 15 }, [HORSE]: { lost: 7 } })
  expect(scoresFromLosses(feud.campaign, feud.round.battles[0], 1)).toEqual([0, 100 + 100])
})

describe('experience', () => {
  test.each([
    [WIN, { lost: 10 }, 1],
    [WIN, { lost: 11 }, 0],
    [WIN, { lost: 11, feats: 2 }, 2],
    [LOSS, { lost: 0, best: true }, 2],
    [DRAW, { lost: 0, best: true }, 1],
  ])('after %j, %j earns %i', (scores, fate, experience) => {
    const feud = new Feud({ experience: true })
    feud.fight(scores, { [FOOT]: fate })
    expect(feud.veteran(FOOT).record.trackValue('experience')).toBe(experience)
  })

  test('an honour is owed at 3, 7 and 12, and no other roll can be made', () => {
    const owedAt = (feats) => {
      const feud = new Feud({ experience: true })
      feud.fight(WIN, { [FOOT]: { feats } })
      return feud.owed('Ann').length
    }
    expect([1, 2, 5, 6, 10, 11].map(owedAt)).toEqual([0, 1, 1, 2, 2, 3])
    expect(() => new Feud({ experience: true }).roll(FOOT, 'honours')).toThrow('no such roll')
  })

  test('honours change the traits that the desk rolls with, and outlast an edit of their table', () => {
    const feud = new Feud({ experience: true })
    feud.fight(WIN, { [LORD]: { feats: 2 }, [FOOT]: { feats: 11 } })
    expect(feud.roll(LORD, 'honours', [4, 5])).toBe('Ann’s lord: Well led (command +1)')
    for (const dice of [
      [1, 1],
      [2, 2],
      [3, 4],
    ]) {
      feud.roll(FOOT, 'honours', dice)
    }
    feud.do({
      type: 'setTable',
      id: 'honours',
      fromRound: 1,
      table: { ...READY_MADE_TABLES.scars, name: 'Ours' },
    })
    const force = nextForce(feud)
    expect(force[LORD].traits).toMatchObject({ command: 9, authority: 5 })
    expect(force[FOOT].traits).toMatchObject({
      vision: 'night',
      strengthPoints: 6,
      quality: 'elite',
    })
  })

  test('the destroyed roll for scars, and may miss just one battle', () => {
    const feud = new Feud({ experience: true, recovery: 'share' })
    feud.fight(LOSS, { [HORSE]: { lost: 10 } })
    expect(feud.owed('Ann')).toEqual(['scars'])
    feud.roll(HORSE, 'scars', [1, 1])
    expect(nextForce(feud)[HORSE]).toBeUndefined()
    feud.score(1, 1, 0)
    expect(nextForce(feud)[HORSE].strength).toBe(5)
    const { record, unit } = feud.veteran(HORSE)
    expect(
      record.events.map((event) => told(describeUnitEvent(feud.campaign, unit.id, event).headline)),
    ).toEqual(['Loss against Bob', 'Scars: Scattered (misses 1 battle)', 'Missed the battle'])
  })

  test('a fallen character comes back unless the injuries say otherwise, and death can be undone', () => {
    const feud = new Feud({ experience: true, recovery: 'share' })
    feud.fight(LOSS, { [LORD]: { lost: 1 } })
    expect(feud.veteran(LORD)).toMatchObject({ strength: 1, absence: undefined })
    feud.roll(LORD, 'injuries', [1, 1])
    expect(feud.veteran(LORD).absence).toBe('dead')
    feud.do({ type: 'liftRoll', id: feud.campaign.rolls[0].id, lifted: true })
    expect([feud.veteran(LORD).absence, feud.owed('Ann')]).toEqual([undefined, []])
  })

  test.each([
    [{ from: 2 }, 'Hardened'],
    [{ then: [{ roll: 'honours' }] }, 'The table “Honours” would lead back to itself.'],
    [{ then: [{ add: 1, to: 'gold' }] }, 'There is no track “gold”.'],
  ])('a table with %j in its second row is refused', (changes, cause) => {
    const { honours } = READY_MADE_TABLES
    const table = { ...honours, rows: honours.rows.with(1, { ...honours.rows[1], ...changes }) }
    expect(
      refusalOf(new Feud().try({ type: 'setTable', id: 'honours', fromRound: 1, table })),
    ).toContain(cause)
  })
})

describe('supply', () => {
  function supplied() {
    const feud = new Feud({ recovery: 'none', supply: true, budget: 1000 })
    feud.do({ type: 'addTerritories', names: ['Mill'] })
    feud.do({ type: 'grantTerritory', territoryId: feud.land('Mill'), ownerId: feud.id('Ann') })
    feud.fight(WIN, { [HORSE]: { lost: 6 } })
    return feud
  }
  const buy = (feud, amount) =>
    feud.try({
      type: 'reinforce',
      playerId: feud.id('Ann'),
      unitId: feud.veteran(HORSE).unit.id,
      amount,
    })
  const balance = (feud, name) => feud.army(name).army.balance('supply')

  test('is a tenth of the budget and the territories’ income, and buys strength back at its cost', () => {
    const feud = supplied()
    expect([balance(feud, 'Ann'), balance(feud, 'Bob')]).toEqual([150, 100])
    expect(refusalOf(buy(feud, 7))).toBe('Ann’s horse has only 6 models to buy back.')
    expect(told(valueOf(buy(feud, 6)).summary)).toContain('It costs 180, with only 150 available.')
    feud.do(misfitsOf(feud.campaign)[0].remedy.command)
    expect([balance(feud, 'Ann'), feud.veteran(HORSE).strength]).toEqual([0, 9])
  })

  test('bought after the pairing, it is there for tonight’s battle, whose supply has yet to come', () => {
    const feud = supplied()
    feud.seat(['Ann', 'Bob'])
    buy(feud, 1)
    expect(balance(feud, 'Ann')).toBe(120)
    expect(musterFor(feud.campaign, feud.round.battles[0], 2).forces[0].units[2].strength).toBe(5)
  })
})

test.each([
  [2.5, 1000],
  [3, 1050],
  [8, 1100],
  [30, 1150],
])('trailing by %d points, the underdog has %i', (amount, budget) => {
  const feud = new Feud({ underdog: true, budget: 1000 })
  feud.do({
    type: 'adjust',
    change: { kind: 'track', trackId: 'points', subjectId: feud.id('Ann'), amount },
    reason: 'Painted',
  })
  feud.seat(['Ann', 'Bob'])
  expect(feud.round.battles[0].sides.map((side) => side.budget)).toEqual([1000, budget])
})

describe('player and army', () => {
  test('an heir has the veterans, the land and tonight’s seat, and none of the points', () => {
    const feud = new Feud({ recovery: 'none' })
    feud.do({ type: 'addTerritories', names: ['Mill'] })
    feud.fight(WIN, { [FOOT]: { lost: 5 } })
    feud.stake('Mill')
    feud.seat(['Ann', 'Bob'])
    feud.do({ type: 'handArmyOver', playerId: feud.id('Ann'), heir: 'Zoe' })
    expect(feud.army('Zoe').veterans[1].strength).toBe(15)
    expect(feud.army('Ann', 1).veterans[1].strength).toBe(15)
    expect([feud.owner('Mill'), feud.player('Ann').dropped]).toEqual(['Zoe', true])
    expect(feud.points()).toEqual({ Ann: 3, Bob: 0, Zoe: 0 })
    expect(
      playerHistory(feud.campaign, feud.player('Zoe')).map(({ headline }) => told(headline)),
    ).toEqual(['Took over the army of Ann', 'To play against Bob'])
    feud.correct(1, LOSS)
    expect(feud.owner('Mill')).toBe('Bob')
  })

  test('a new army starts afresh, even with the same list', () => {
    const feud = new Feud({ recovery: 'none' })
    feud.fight(WIN, { [FOOT]: { lost: 5 } })
    feud.do({ type: 'startNewArmy', playerId: feud.id('Ann') })
    feud.do({ type: 'importLists', lists: [{ player: 'Ann', list: listOf(armyOf('Ann')) }] })
    expect([feud.veteran(FOOT).strength, feud.points().Ann]).toEqual([20, 3])
  })
})
