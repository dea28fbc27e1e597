import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RefereedBattle } from '../../../shared/battle/battle'
import { CONDITION_RULES, SCENARIO_RULES } from '../../../shared/battle/referees'
import { traitsOf } from '../../../shared/battle/rule-sets'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { currentRoster } from '../../../shared/campaign/model/lookup'
import { contextFor } from '../../../shared/campaign/model/traits'
import { sampleList } from '../../../shared/campaign/sample/armies'
import { seededRandom } from '../../../shared/dice/random'
import { everyUnit, strengthLeft } from '../../../shared/rules/field'
import { Club } from '../../support/club'
import { general, Table, unit } from '../../support/desk'
import { refusalOf, told, valueOf } from '../../support/results'

const ARMIES = [0, 1].map((index) => sampleList(index, 'en').units)

/** One input that holds a field for every step; each takes what it knows. */
function anyInput(random, units) {
  const unitId = () => random.pick(units).id
  const maybe = (value) => (random.between(0, 1) ? value : undefined)
  return {
    unitId: unitId(),
    guardId: unitId(),
    posts: maybe({ [unitId()]: 'patrol' }) ?? {},
    first: 'attacker',
    action: random.pick(['idle', 'walk', 'run', 'shoot', 'fight', 'evacuate', 'return']),
    hit: maybe({ unitId: unitId(), lost: random.between(0, 10) }),
    distanceCm: random.between(0, 110),
    extraDie: maybe(true),
    lost: random.between(0, 12),
    method: random.pick(['mutual', 'defender', 'random']),
    ending: random.pick(['rout', 'turns', 'clock']),
    turns: 3,
    role: random.pick(['attacker', 'defender']),
    objective: random.between(0, 3),
  }
}

test.each(['encounter', 'night-raid', 'crossing'])(
  'a log of %s replays to the same state, from any step, through JSON',
  (scenario) => {
    const rules = SCENARIO_RULES[scenario] ?? SCENARIO_RULES.custom
    const steps = Object.keys({ ...rules.steps, ...CONDITION_RULES.night.steps })
    const { desk } = new Table(scenario, ARMIES, {
      encounterBudgetRoll: true,
      nightMoon: 'rolled',
      nightMorrslieb: true,
    }).battle
    const snapshot = (battle) =>
      structuredClone({ ...battle.under(rules), tally: battle.tally, account: battle.account })
    const property = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed)
      const start = { ...desk, seed: String(seed), conditions: random.pick([[], ['night']]) }
      const live = new RefereedBattle(scenario, start)
      const [log, states] = [[], [snapshot(live)]]
      for (let tries = 0; tries < 3000 && log.length < 60 && !live.tally.ending; tries++) {
        const taken = live.take(random.pick(steps), anyInput(random, everyUnit(live.field)))
        if (!taken.ok) told(taken.refusal)
        if (!taken.ok) continue
        log.push(taken.value)
        states.push(snapshot(live))
      }
      expect(live.field.turn).toBeGreaterThan(0)
      expect(everyUnit(live.field).every((each) => strengthLeft(live.field, each) >= 0)).toBe(true)
      for (const passage of live.account) expect(passage.told.map(told)).not.toEqual([])
      for (const kept of [log.length, random.between(0, log.length)]) {
        const stored = JSON.parse(JSON.stringify({ ...start, log: log.slice(0, kept) }))
        expect(snapshot(new RefereedBattle(scenario, stored))).toEqual(states[kept])
      }
    })
    fc.assert(property, { numRuns: 40 })
  },
)

function stopped() {
  const table = new Table('night-raid', [[general('Chief')], [unit('Sentries'), unit('Cooks')]])
  table.take('raid.camp')
  table.take('raid.guard', { guardId: table.id('Sentries'), posts: {} })
  table.take('raid.authority', {}, [6, 1])
  table.take('raid.deploy', { first: 'defender' })
  table.take('raid.hit', { unitId: table.id('Cooks'), lost: 2 })
  table.take('battle.stop')
  return table
}

test('signing fills in the result and the losses, and taking it back removes them', () => {
  const table = stopped()
  table.take('battle.close', { scores: [3, 7] })
  expect(table.battle).toMatchObject({
    result: { scores: [3, 7] },
    fates: { [table.id('Cooks')]: { lost: 2 } },
  })
  expect(table.refuses('raid.endTurn')).toContain('is closed')
  expect(valueOf(readLedger(writeLedger(table.club.ledger)))).toEqual(table.club.ledger)

  expect(table.club.do({ type: 'takeBack', battleId: table.battleId, keep: 4 })).toContain(
    'took back 3 steps',
  )
  expect([table.battle.result, table.battle.fates, table.now.field.losses]).toEqual([
    undefined,
    undefined,
    {},
  ])
  table.club.do({ type: 'undo' })
  expect(table.club.points()).toEqual({ Ann: 0, Bob: 3 })
})

test('a step keeps its input, dice and outcome; rolled again after a take-back, it falls the same', () => {
  const table = new Table('encounter', ARMIES)
  valueOf(table.try('encounter.roles', {}))
  const [first] = table.battle.desk.log
  expect(first).toEqual({
    step: 'encounter.roles',
    input: {},
    dice: expect.any(Array),
    outcome: { attacker: expect.any(Number) },
  })
  table.club.do({ type: 'takeBack', battleId: table.battleId, keep: 0 })
  valueOf(table.try('encounter.roles', {}))
  expect(table.battle.desk.log).toEqual([first])
})

test('a step sent twice is taken once', () => {
  const table = stopped()
  table.club.do({ type: 'takeBack', battleId: table.battleId, keep: 4 })
  const command = {
    type: 'takeStep',
    battleId: table.battleId,
    after: 4,
    step: 'raid.endTurn',
    input: {},
  }
  table.club.do(command)
  expect(refusalOf(table.club.try(command))).toContain('out of turn')
})

test('a battle under way keeps its armies, options and seats', () => {
  const table = stopped()
  const { club, battle } = table
  club.do({ type: 'importLists', lists: [{ player: 'Bob', list: sampleList(0, 'en') }] })
  club.do({ type: 'changeSettings', fromRound: 1, values: { raidTurnLimit: 1 } })
  expect(table.battle).toEqual(battle)
  expect(
    refusalOf(club.try({ type: 'chooseScenario', battleId: battle.id, scenario: 'encounter' })),
  ).toContain('begun at the battle desk')
  expect(refusalOf(club.try({ type: 'unpairRound', round: 1 }))).toContain('begun at the desk')
})

test('a step that no longer fits is flagged, and kept', () => {
  const { desk } = structuredClone(stopped().battle)
  desk.log[2].dice = [9, 1]
  const battle = new RefereedBattle('night-raid', desk)
  expect(told(battle.misfit)).toContain('Step 3 of the log is no longer valid')
  expect(battle.account).toHaveLength(2)
})

test('a quick battle needs no round and no list, and counts in no standings', () => {
  const club = new Club(['Ann', 'Bob'])
  const add = (...names) => ({
    type: 'addQuickBattle',
    scenario: 'encounter',
    playerIds: names.map((it) => club.id(it)),
  })
  expect(refusalOf(club.try(add('Ann', 'Ann')))).toBe('Ann cannot be on both sides.')
  club.do(add('Ann', 'Bob'))
  const battleId = club.campaign.quickBattles[0].id
  expect(refusalOf(club.try({ type: 'openDesk', battleId }))).toBe('The side of Ann has no unit.')
  expect(club.do({ type: 'openDesk', battleId, standIns: [['A'], ['B']] })).toBe(
    'Quick battle 1: begun at the desk',
  )
  expect(club.do({ type: 'removePlayer', playerId: club.id('Bob') })).toContain('dropped out')
  expect(club.standings().map(({ played }) => played)).toEqual([0, 0])
})

test.each([
  [unit('Spearmen'), { kind: 'infantry', rank: 1, scout: false, skirmisher: false }],
  [
    unit('Éclaireurs', { category: 'special', keywords: ['Tirailleurs'] }),
    { rank: 2, scout: true, skirmisher: true },
  ],
  [unit('Silver Helms', { keywords: ['Swiftstride'] }), { kind: 'cavalry' }],
  [unit('Foot Knights', { keywords: ['Heavy infantry'] }), { kind: 'infantry' }],
  [unit('Great Cannon'), { kind: 'artillery', baseMm: 70, regular: false }],
  [unit('Vieille Garde', { points: 400 }), { quality: 'elite', strengthPoints: 12, regular: true }],
  [
    unit('Light Militia', { points: 75 }),
    { quality: 'militia', strengthPoints: 6, light: true, wounds: 1 },
  ],
  [
    unit('Duke', { character: true, mount: 'Horse', leadership: 10 }),
    { kind: 'cavalry', rank: 3, command: 10, authority: 6 },
  ],
])('the traits of $name are guessed', (listed, traits) => {
  expect(
    traitsOf(
      listed,
      contextFor(new Club().campaign, {
        units: [listed, unit('Line'), unit('Line')],
        faction: null,
      }),
    ),
  ).toMatchObject(traits)
})

test('a trait that the organizer sets replaces the guess, and follows the unit to its next list', () => {
  const club = new Club()
  const importList = { type: 'importLists', lists: [{ player: 'Ann', list: sampleList(0, 'en') }] }
  const roster = () => currentRoster(club.campaign, club.campaign.players[0])
  club.do(importList)
  club.do({
    type: 'setTraits',
    rosterId: roster().id,
    unitIds: [roster().units[0].id],
    traits: { command: 5 },
  })
  club.do(importList)
  expect(traitsOf(roster().units[0], contextFor(club.campaign, roster())).command).toBe(5)
})
