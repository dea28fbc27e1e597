import { describe, expect, test } from 'vitest'
import { RefereedBattle } from '../../../shared/battle/battle'
import { SCENARIO_RULES } from '../../../shared/battle/referees'
import { checkCampaign } from '../../../shared/campaign/file/integrity'
import { tablesOf } from '../../../shared/campaign/phones/own-table'
import { pageOf } from '../../../shared/campaign/phones/player-page'
import { tableDeskOf } from '../../../shared/campaign/phones/table-page'
import { awaitsAftermath } from '../../../shared/campaign/reports/next-steps'
import { playerView } from '../../../shared/campaign/reports/player-view'
import { fingerprint } from '../../../shared/core/hash'
import { asStored } from '../../../shared/core/json'
import { LIMITS } from '../../../shared/core/limits'
import { range } from '../../../shared/core/lists'
import { seededRandom } from '../../../shared/dice/random'
import { Club } from '../../support/club'
import { general, listOf, unit } from '../../support/desk'
import { Front } from '../../support/front'
import { phoneOf } from '../../support/phones'
import { refusalOf, told } from '../../support/results'

const NAMES = ['Ann', 'Bob', 'Cy', 'Di']

/** Ann against Bob, and Cy against Di. Each unit's name starts with its player's. */
function evening(settings = {}) {
  const club = new Club([], { seed: 987_654_321, ...settings })
  const lists = NAMES.map((name) => ({
    player: name,
    list: listOf([general(`${name}’s lord`), unit(`${name}’s spears`)]),
  }))
  club.do({ type: 'importLists', lists })
  club.seat(['Ann', 'Bob'], ['Cy', 'Di'])
  return [club, ...NAMES.map((name) => phoneOf(club, name))]
}
const deskOf = (club, name) => tableDeskOf(club.campaign, tablesOf(club.campaign, club.id(name))[0])
const lastStamp = (club) => club.ledger.history.undo.at(-1).stampId

describe('a reported result', () => {
  test('counts once the opponent reports the same, however often the first repeats it', () => {
    const [club, ann, bob] = evening()
    ann.claim(1500, 200)
    ann.claim(1500, 200)
    expect(club.points().Ann).toBe(0)
    bob.do({
      type: 'claimResult',
      battleId: bob.battleId,
      result: { kind: 'scores', scores: [1500, 200], routed: [] },
    })
    expect(club.round.battles[0].claims).toBeUndefined()
    expect(club.points().Ann).toBeGreaterThan(0)
    expect(refusalOf(ann.try({ type: 'withdrawClaim', battleId: ann.battleId }))).toContain(
      'Ask the organizer',
    )
  })

  test('that is disputed waits for the organizer, and holds its table through a new pairing', () => {
    const [club, ann, bob] = evening()
    ann.claim(1500, 200)
    expect(bob.claim(200, 1500)).toContain('disagreed')
    club.do({ type: 'pairOthers', round: 1, afresh: true })
    expect(ann.page.tables[0].claims.map(({ isOurs }) => isOurs)).toEqual([true, false])
    club.do({ type: 'acceptClaim', battleId: ann.battleId, playerId: club.id('Bob') })
    expect(ann.page.tables[0]).toMatchObject({ claims: [], result: { scores: [200, 1500] } })
  })

  test('is not confirmed by a partner', () => {
    const [club, ann, bob, cy] = evening()
    club.do({ type: 'removeBattle', battleId: cy.battleId })
    const sides = [
      ['Ann', 'Bob'],
      ['Cy', 'Di'],
    ].map((names) => names.map((name) => club.id(name)))
    club.do({ type: 'seatBattle', round: 1, battleId: ann.battleId, sides })
    ann.claim(9, 1)
    bob.claim(9, 1)
    expect(club.round.battles[0].result).toBeUndefined()
    cy.claim(9, 1)
    expect(club.round.battles[0].result.scores).toEqual([9, 1])
  })

  test('cannot be a forfeit, nor be for an earlier round', () => {
    const [club, ann] = evening()
    const { battleId } = ann
    const claim = (result) => refusalOf(ann.try({ type: 'claimResult', battleId, result }))
    expect(claim({ kind: 'forfeit', by: 1 })).toContain('only act for yourself')
    club.pair()
    expect(claim({ kind: 'winner', winner: 0 })).toContain('current round')
  })
})

describe('the desk on a phone', () => {
  const step = (club, phone, step, input = {}) =>
    phone.try({
      type: 'takeStep',
      battleId: phone.battleId,
      after: club.round.battles[0].desk.log.length,
      step,
      input,
    })

  /** Tries steps at random until the first turn, with Bivouac's dice. */
  function setUp(club, phone, scenario) {
    phone.do({ type: 'openDesk', battleId: phone.battleId })
    const random = seededRandom(scenario)
    const guards = ['Ann', 'Bob'].map((name) => ({
      guardId: club.unit(name, `${name}’s spears`).id,
      posts: {},
    }))
    const inputs = [
      {},
      { method: 'random' },
      { first: 'defender' },
      { ending: 'turns', turns: 6 },
      ...guards,
    ]
    for (
      let tries = 0;
      new RefereedBattle(scenario, club.round.battles[0].desk).field.turn === 0;
      tries++
    ) {
      expect(tries).toBeLessThan(2000)
      step(
        club,
        phone,
        random.pick(Object.keys(SCENARIO_RULES[scenario].steps)),
        random.pick(inputs),
      )
    }
  }

  test('is signed by one side, and closes when the other agrees', () => {
    const [club, ann, bob] = evening({ scenario: 'encounter' })
    setUp(club, ann, 'encounter')
    expect(step(club, ann, 'battle.close', { scores: [5, 0] }).ok).toBe(false)
    expect(step(club, bob, 'battle.stop').ok).toBe(true)
    expect(step(club, ann, 'battle.close', { scores: [500, 0] }).ok).toBe(true)
    expect(club.round.battles[0].result).toBeUndefined()
    bob.do({
      type: 'claimResult',
      battleId: bob.battleId,
      result: bob.page.tables[0].claims[0].result,
    })
    expect(club.round.battles[0].desk.log.at(-1).step).toBe('battle.close')
    expect(club.round.battles[0].result.scores).toEqual([500, 0])
  })

  test.each(['encounter', 'night-raid'])(
    'replays %s as the laptop does, with no seed',
    (scenario) => {
      const [club, ann] = evening({ scenario })
      setUp(club, ann, scenario)
      const { desk, lots } = asStored(deskOf(club, 'Bob'))
      const [phone, laptop] = [
        new RefereedBattle(scenario, desk, lots),
        new RefereedBattle(scenario, club.round.battles[0].desk),
      ]
      expect(Object.keys(lots)).toContain(scenario === 'encounter' ? 'edges' : 'deck/1')
      expect(JSON.stringify(deskOf(club, 'Bob'))).not.toContain('987654321')
      expect(phone.misfit).toBeUndefined()
      expect(phone.account).toEqual(laptop.account)
      expect(phone.under(SCENARIO_RULES[scenario]).state).toEqual(
        laptop.under(SCENARIO_RULES[scenario]).state,
      )
      expect(phone.drawnTerrain).toEqual(laptop.drawnTerrain)
    },
  )

  test('keeps an agreed rout, which both sides are shown', () => {
    const [club, ann, bob] = evening({ scenario: 'encounter' })
    setUp(club, ann, 'encounter')
    step(club, bob, 'battle.stop')
    const result = { kind: 'scores', scores: [500, 400], routed: [0] }
    ann.do({ type: 'claimResult', battleId: ann.battleId, result })
    expect(told(bob.page.tables[0].claims[0].told)).toContain('army of Ann routed')
    bob.do({ type: 'claimResult', battleId: bob.battleId, result })
    expect(club.round.battles[0].result).toEqual(result)
  })

  test('drops signed scores, and a step that comes late, once the log has been rewound', () => {
    const [club, ann, bob] = evening({ scenario: 'encounter' })
    setUp(club, ann, 'encounter')
    step(club, bob, 'battle.stop')
    step(club, ann, 'battle.close', { scores: [0, 0] })
    const { log } = club.round.battles[0].desk
    ann.do({ type: 'takeBack', battleId: ann.battleId, keep: log.length - 1 })
    expect(bob.page.tables[0].claims).toEqual([])
    step(club, ann, 'encounter.endTurn')
    const late = {
      type: 'takeStep',
      battleId: bob.battleId,
      after: log.length,
      step: 'battle.stop',
      input: {},
    }
    expect(
      [log, club.round.battles[0].desk.log].map(
        (seen) => bob.try({ ...late, seen: fingerprint(seen) }).ok,
      ),
    ).toEqual([false, true])
  })

  test('asks again for a closed list that has been replaced', () => {
    const [club, ann] = evening({ scenario: 'encounter', closedLists: true })
    ann.do({ type: 'showListAtTable', battleId: ann.battleId })
    club.do({ type: 'importLists', lists: [{ player: 'Ann', list: listOf([unit('Dragon')]) }] })
    expect(ann.page.tables[0].referee.yetToShow.map(({ name }) => name)).toEqual(['Ann', 'Bob'])
  })

  test('takes back one step at a time', () => {
    const [club, ann] = evening({ scenario: 'encounter' })
    setUp(club, ann, 'encounter')
    const { length } = club.round.battles[0].desk.log
    const takeBack = (count) =>
      ann.try({ type: 'takeBack', battleId: ann.battleId, keep: length - count }).ok
    expect([2, 1].map(takeBack)).toEqual([false, true])
  })

  test('shows a closed list only once its player has shown it to those who sit there', () => {
    const [club, ann, bob, cy] = evening({ scenario: 'encounter', closedLists: true })
    const show = (phone) => phone.do({ type: 'showListAtTable', battleId: phone.battleId })
    show(ann)
    show(bob)
    club.do({ type: 'swapPlayers', round: 1, playerIds: [club.id('Bob'), club.id('Cy')] })
    show(cy)
    club.do({ type: 'openDesk', battleId: ann.battleId })
    expect(deskOf(club, 'Cy')).toBeUndefined()
    expect(refusalOf(step(club, cy, 'battle.stop'))).toContain('Lists are closed')
    expect(JSON.stringify(cy.page)).not.toContain('Ann’s')
    show(ann)
    expect(JSON.stringify(deskOf(club, 'Cy'))).toContain('Ann’s spears')
  })
})

describe('after the battle', () => {
  function fought(settings) {
    const [club, ann, bob] = evening({ preset: 'attrition', ...settings })
    club.score(1, 1500, 0)
    const lose = (phone, owner, lost) =>
      phone.try({
        type: 'recordFates',
        battleId: phone.battleId,
        fates: { [club.unit(owner, `${owner}’s spears`).id]: { lost } },
      })
    return { club, ann, bob, lose }
  }

  test('each player fills in their own side, and the battle waits for both', () => {
    const { club, ann, bob, lose } = fought({ recovery: 'none' })
    const isAwaited = () =>
      awaitsAftermath(club.campaign, { battle: club.round.battles[0], number: 1 })
    expect(refusalOf(lose(ann, 'Bob', 6))).toContain('only act for yourself')
    expect(lose(ann, 'Ann', 2).ok).toBe(true)
    expect([isAwaited(), bob.page.tables[0].aftermath.isAwaited]).toEqual([true, true])
    bob.do({ type: 'recordFates', battleId: bob.battleId, fates: {} })
    expect(isAwaited()).toBe(false)
  })

  test('a player rolls only their own recovery dice', () => {
    const { club, ann, bob, lose } = fought({ recovery: 'die' })
    lose(ann, 'Ann', 2)
    lose(bob, 'Bob', 3)
    ann.do({ type: 'rollRecovery', battleId: ann.battleId })
    expect(
      Object.values(club.round.battles[0].fates).flatMap(({ dice = [] }) => dice),
    ).toHaveLength(2)
    const fates = { [club.unit('Ann', 'Ann’s spears').id]: { dice: [] } }
    expect(refusalOf(ann.try({ type: 'recordFates', battleId: ann.battleId, fates }))).toContain(
      'organizer',
    )
  })

  test('a player spends what they have, and no more', () => {
    const { club, ann, lose } = fought({ recovery: 'none' })
    lose(ann, 'Ann', 3)
    const { armyId } = club.campaign.players[0]
    const funds = () =>
      ann.page.balances.find(
        ({ name }) => told({ key: 'app.text', facts: { text: name } }) === 'Supply',
      ).value
    club.do({
      type: 'adjust',
      change: { kind: 'track', trackId: 'supply', subjectId: armyId, amount: 20 - funds() },
    })
    const unitId = club.unit('Ann', 'Ann’s spears').id
    expect(refusalOf(ann.try({ type: 'reinforce', unitId, amount: 2 }))).toContain('you have 20')
    ann.do(ann.page.army.units[1].purchases[0].request)
    expect([funds(), ann.page.army.units[1].strength]).toEqual([3, 4])
  })
})

test('a sent list is no part of the army until it is accepted, and a newer one stays waiting', () => {
  const [club] = evening()
  const [first, second] = ['Secret riders', 'Secret bows'].map((name) => listOf([unit(name)]))
  const accept = (list) =>
    club.do({ type: 'importLists', lists: [{ player: 'Ann', list, accepts: fingerprint(list) }] })
  club.do({ type: 'sendList', playerId: club.id('Ann'), list: second })
  expect(
    JSON.stringify([playerView(club.campaign), phoneOf(club, 'Bob').page, club.roster('Ann')]),
  ).not.toContain('Secret')
  accept(first)
  expect(club.campaign.players[0].sentList).toEqual(second)
  accept(club.campaign.players[0].sentList)
  expect(club.campaign.players[0].sentList).toBeUndefined()
})

test('in a round of free games, a player adds one table at a time with each opponent', () => {
  const club = new Club(NAMES, { pairing: 'free' })
  club.pair()
  const [ann, bob, cy] = NAMES.map((name) => phoneOf(club, name))
  const add = (phone, name) =>
    phone.try({ type: 'addGame', round: 1, opponentId: club.id(name) }).ok
  expect([add(ann, 'Bob'), add(bob, 'Ann'), add(cy, 'Ann'), add(cy, 'Cy')]).toEqual([
    true,
    false,
    true,
    false,
  ])
  ann.claim(3, 1)
  bob.claim(3, 1)
  expect([ann.page.tables.length, add(bob, 'Ann')]).toEqual([2, true])
  club.do({ type: 'setRoundOpen', round: 1, open: false })
  expect(add(cy, 'Di')).toBe(false)
})

test('those who said that they are here are the ones who get paired', () => {
  const club = new Club(NAMES)
  club.do({ type: 'markAbsent', playerId: club.id('Ann'), absent: true })
  for (const name of ['Ann', 'Cy']) phoneOf(club, name).do({ type: 'sayHere', isHere: true })
  expect(club.campaign.attendance.absent).toEqual([])
  club.do({ type: 'markOthersAbsent', round: 1 })
  expect(club.campaign.attendance.absent).toEqual([club.id('Bob'), club.id('Di')])
})

test('in the fog, a page has no hidden force and no other side’s order', () => {
  const front = new Front({ fog: true }).raise({ 'Ann 1': 'A1', 'Bob hidden': 'F6' })
  const [ann, bob] = ['Ann', 'Bob'].map((name) => phoneOf(front, name))
  const order = (name, path, round = 1) => ({
    type: 'giveOrder',
    round,
    forceId: front.force(name).id,
    path: front.regions(path),
  })
  const seen = () =>
    JSON.stringify([
      pageOf(front.campaign, front.campaign.players[0], ''),
      pageOf(front.campaign, undefined, ''),
    ])
  const before = seen()
  bob.do(order('Bob hidden', 'F5'))
  front.amend('Bob hidden', { regionId: front.region('E6') })
  expect(seen()).toBe(before)
  expect(before).not.toContain('hidden')
  expect(refusalOf(ann.try(order('Bob hidden', 'E5')))).toContain('only act for yourself')
  expect(refusalOf(ann.try(order('Ann 1', 'A2', 0)))).toContain('already been resolved')
  expect(ann.try({ ...order('Ann 1', 'F1'), forced: true }).ok).toBe(false)
  expect(ann.page.orders.orders[0].nextSteps.map(({ id }) => id).sort()).toEqual(
    front.regions('A2 B1').sort(),
  )
})

describe('taking back', () => {
  test('the organizer’s undo and redo pass over what players did since', () => {
    const [club, ann, , cy] = evening({ preset: 'hobby', pairing: 'swiss' })
    const enter = (phone, amount) =>
      phone.do({ type: 'enterTrack', round: 1, trackId: phone.page.cells[0].trackId, amount })
    club.do({
      type: 'adjust',
      change: { kind: 'track', trackId: 'points', subjectId: club.id('Di'), amount: 7 },
    })
    enter(ann, 2)
    cy.claim(3, 1)
    const whole = asStored(club.campaign)
    club.do({ type: 'undo' })
    expect([club.points().Di, ann.page.cells[0].amount, cy.page.tables[0].claims.length]).toEqual([
      0, 2, 1,
    ])
    club.do({ type: 'redo' })
    expect(asStored(club.campaign)).toEqual(whole)
  })

  test('does not take a round from under what a player entered in it', () => {
    const [club, ann] = evening({ preset: 'hobby', pairing: 'swiss' })
    club.pair()
    ann.do({ type: 'enterTrack', round: 2, trackId: ann.page.cells[0].trackId, amount: 3 })
    expect(refusalOf(club.try({ type: 'undo' }))).toContain('builds on it')
  })

  test('is refused, by name, where a later change builds on it', () => {
    const [club, ann, bob] = evening()
    ann.claim(3, 1)
    const first = lastStamp(club)
    bob.claim(3, 1)
    expect(refusalOf(club.try({ type: 'undo' }))).toContain('Ann reported')
    expect(refusalOf(club.try({ type: 'undo', stampId: first }))).toContain('confirmed')
    club.do({ type: 'undo', stampId: lastStamp(club) })
    club.do({ type: 'undo', stampId: first })
    expect(club.round.battles[0].claims).toBeUndefined()
  })

  test.each(range(12))(
    'in any order, leaves a sound campaign and ends where it began (seed %i)',
    (seed) => {
      const [club, ...phones] = evening({ preset: 'hobby', pairing: 'swiss' })
      const [random, start, floor] = [
        seededRandom(seed),
        asStored(club.campaign),
        club.ledger.history.undo.length,
      ]
      for (let count = 0; count < 25; count++) {
        const phone = random.pick(phones)
        const amount = random.between(0, 2)
        if (random.between(0, 4) === 0) club.do({ type: 'addPlayers', names: [`Late ${count}`] })
        else {
          phone.try(
            random.pick([
              { type: 'sayHere', isHere: amount > 0 },
              { type: 'enterTrack', round: 1, trackId: phone.page.cells[0].trackId, amount },
              {
                type: 'claimResult',
                battleId: phone.battleId,
                result: { kind: 'scores', scores: [amount, 1] },
              },
            ]),
          )
        }
      }
      for (let tries = 0; club.ledger.history.undo.length > floor; tries++) {
        expect(tries).toBeLessThan(500)
        const { playerId, stampId } = random.pick(club.ledger.history.undo.slice(floor))
        club.try({ type: 'undo', stampId: playerId && stampId })
        expect(checkCampaign(asStored(club.campaign)).ok).toBe(true)
      }
      expect({ ...asStored(club.campaign), lastId: 0 }).toEqual({ ...start, lastId: 0 })
    },
  )

  test('players’ changes do not push the organizer’s out of the history as fast as their own would', () => {
    const [club, ann] = evening()
    club.do({ type: 'planRounds', rounds: 9 })
    for (let count = 0; count <= LIMITS.undoSteps; count++) {
      ann.do({ type: 'sayHere', isHere: count % 2 === 0 })
    }
    club.do({ type: 'undo' })
    expect([club.campaign.plannedRounds === 9, ann.page.isHere]).toEqual([false, true])
  })
})
