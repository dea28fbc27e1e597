import fc from 'fast-check'
import { expect, test } from 'vitest'
import { everyArmy } from '../../../shared/campaign/aftermath/veterans'
import { playerAnnals } from '../../../shared/campaign/annals'
import { misfitsOf } from '../../../shared/campaign/corrections/misfits'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { currentRoster } from '../../../shared/campaign/lookup'
import { nextSteps } from '../../../shared/campaign/next-steps'
import { sampleList } from '../../../shared/campaign/sample/armies'
import { WAYS } from '../../../shared/campaign/settings'
import { blankChapter } from '../../../shared/campaign/story/edits'
import { readyPiece } from '../../../shared/table/pieces'
import { numbered } from '../../support/club'
import { unit } from '../../support/desk'
import { Feud } from '../../support/feud'
import { told, valueOf } from '../../support/results'

/** Each makes a command from a campaign and two arbitrary numbers; it may well be refused. */
const pick = (items, n) => items[n % items.length]
const player = (campaign, n) => pick(campaign.players, n)?.id ?? 'player-0'
const battle = (campaign, n) =>
  pick(
    campaign.rounds.flatMap(({ battles }) => battles),
    n,
  )?.id ?? 'battle-0'
function someUnit(campaign, n, m) {
  const owner = pick(campaign.players, n)
  const units = (owner && currentRoster(campaign, owner)?.units) ?? []
  return { playerId: player(campaign, n), unitIds: [pick(units, m)?.id ?? 'unit-0'] }
}
const land = (campaign, n) => pick(campaign.territories, n)?.id ?? 'territory-0'
const idOf = (things, n) => pick(things, n)?.id ?? 'thing-0'
function ofUnit(campaign, n, m) {
  return { armyId: pick(campaign.players, n).armyId, unitId: someUnit(campaign, n, m).unitIds[0] }
}
const PROGRESS_MOVES = [
  (c, n, m) => ({
    type: 'seatBattle',
    round: c.rounds.length,
    sides: [[player(c, n)], [player(c, m), player(c, n + m)]],
  }),
  (c, n) => ({ type: 'removeBattle', battleId: battle(c, n) }),
  (c, n) => ({ type: 'pairOthers', round: c.rounds.length, afresh: n % 2 === 0 }),
  (c, n, m) => ({
    type: 'recordFates',
    battleId: battle(c, n),
    fates: { [ofUnit(c, m, n).unitId]: { lost: m % 3, feats: n % 4, best: m % 2 === 0 } },
  }),
  (c, n) => ({ type: 'clearAftermath', battleId: battle(c, n) }),
  (c) => ({ type: 'rollOnTables', rolls: everyArmy(c).flatMap(({ owed }) => owed) }),
  (c, n, m) => ({ type: pick(['liftRoll', 'removeRoll'], m), id: idOf(c.rolls, n), lifted: true }),
  (c, n, m) => ({ type: 'reinforce', playerId: player(c, n), ...ofUnit(c, n, m), amount: 1 }),
  (c, n, m) => ({
    type: 'adjust',
    reason: 'Why not',
    change: {
      kind: pick(['points', 'experience', 'strength'], m),
      playerId: player(c, n),
      ...ofUnit(c, n, m),
      measure: 'models',
      amount: m - 20,
    },
  }),
  (c, n) => ({ type: 'removeAdjustment', id: idOf(c.adjustments, n) }),
  (c, n, m) => ({ type: 'stake', battleId: battle(c, n), territoryId: land(c, m) }),
  (c, n, m) => ({ type: 'grantTerritory', territoryId: land(c, n), ownerId: player(c, m) }),
  (c, n) => ({ type: 'removeTerritory', territoryId: land(c, n) }),
  (c, n, m) => ({ type: 'handArmyOver', playerId: player(c, n), heir: `P${m % 8}` }),
  (c, n) => ({ type: 'startNewArmy', playerId: player(c, n) }),
  (c, n) => pick(misfitsOf(c), n)?.remedy.command ?? { type: 'letStand', key: 'none' },
]
const SHAPE_MOVES = [
  (c, n) => ({ type: 'addScenario', scenario: { ...pick(c.scenarios, n), id: undefined } }),
  (c, n, m) => ({ type: 'editScenario', scenarioId: idOf(c.scenarios, n), changes: { turns: m } }),
  (c, n) => ({ type: 'removeScenario', scenarioId: idOf(c.scenarios, n) }),
  (c, n, m) => ({ type: 'chooseScenario', battleId: battle(c, n), scenario: idOf(c.scenarios, m) }),
  (c, n) => ({ type: 'chooseScenarios', round: c.rounds.length, way: pick(WAYS, n) }),
  (c, n) => ({
    type: 'setStory',
    chapters: n % 3 ? [blankChapter([], 'One', idOf(c.scenarios, n))] : [],
  }),
  (_, n) => ({ type: 'generateMap', regions: n % 8 }),
  (_, n) => ({ type: pick(['removeMap', 'dealTerritories'], n) }),
]
const MOVES = [
  ...PROGRESS_MOVES,
  ...SHAPE_MOVES,
  (c, n, m) => ({
    type: 'changeBoard',
    battleId: n % 2 ? battle(c, n) : undefined,
    change: pick(
      [
        { kind: 'putPiece', piece: readyPiece(`piece-${n % 3}`, 'ruin', [n, m]) },
        { kind: 'removePiece', id: `piece-${n % 3}` },
      ],
      m,
    ),
  }),
  (c, n) => ({ type: 'saveLayout', name: `Table ${n % 3}`, ...c.freeBoard }),
  (c, n) => ({ type: 'addUnit', playerId: player(c, n), unit: unit('New') }),
  (c, n, m) => ({
    type: 'editUnits',
    ...someUnit(c, n, m),
    changes: { models: m, mount: null, role: pick(['troop', 'general'], m) },
  }),
  (c, n, m) => ({
    type: pick(['duplicateUnits', 'removeUnits', 'moveUnits'], m),
    ...someUnit(c, n, m),
    before: null,
  }),
  (c, n) => ({ type: 'removeFaction', id: pick(c.visionIndex, n).id }),
  (c, n) => ({ type: 'openDesk', battleId: battle(c, n), standIns: [['A'], ['B']] }),
  (_, n) => ({ type: 'addPlayers', names: [`N${n}`] }),
  (_, n, m) => ({
    type: 'importLists',
    lists: [{ player: `P${n % 6}`, list: sampleList(m, 'en') }],
  }),
  (c, n) => ({ type: 'removePlayer', playerId: player(c, n) }),
  (c, n, m) => ({ type: 'setDropped', playerId: player(c, n), dropped: m % 2 === 0 }),
  (c, n, m) => ({ type: 'setTeam', playerId: player(c, n), team: pick(['', 'Red', 'Blue'], m) }),
  (c, n) => ({ type: 'pairRound', round: c.rounds.length + 1, absent: [player(c, n)] }),
  (c) => ({ type: 'unpairRound', round: c.rounds.length }),
  (c, n, m) => ({
    type: 'swapPlayers',
    round: c.rounds.length,
    playerIds: [player(c, n), player(c, m)],
  }),
  (c, n) => ({ type: 'chooseScenario', battleId: battle(c, n), scenario: 'night-raid' }),
  (c, n, m) => ({
    type: 'recordResult',
    battleId: battle(c, n),
    result: { kind: 'scores', scores: [n, m] },
  }),
  (c, n) => ({ type: 'clearResult', battleId: battle(c, n) }),
  (_, n, m) => ({ type: 'changeSettings', fromRound: (n % 4) + 1, values: { winPoints: m } }),
  (_, n) => ({ type: 'withdrawSettings', fromRound: n % 4 }),
]

function underWay() {
  const settings = { recovery: 'share', experience: true, supply: true, underdog: true }
  const feud = new Feud(settings, ['Ann', 'Bob', ...numbered(3)])
  feud.do({ type: 'addTerritories', names: ['Mill', 'Ford'] })
  feud.fight([1, 0], { 'Ann’s foot': { lost: 20 }, 'Bob’s foot': { feats: 1, best: true } })
  feud.pair()
  return feud
}

/** What the screens derive must not fail, whatever was done. */
function readEverything(campaign) {
  nextSteps(campaign)
  misfitsOf(campaign).forEach((misfit) => told(misfit.told))
  campaign.players
    .flatMap((each) => playerAnnals(campaign, each))
    .forEach(({ headline }) => told(headline))
}

test('any commands leave a sound file, and undo and redo cross them all, through saves', () => {
  const move = fc.tuple(fc.nat(MOVES.length - 1), fc.nat(50), fc.nat(50))
  const property = fc.property(fc.array(move, { maxLength: 25, size: 'max' }), (moves) => {
    const club = underWay()
    const reopen = () => (club.ledger = valueOf(readLedger(writeLedger(club.ledger))))
    const states = [club.campaign]
    for (const [index, n, m] of moves) {
      const before = club.ledger
      const changed = club.try(MOVES[index](club.campaign, n, m))
      told(changed.ok ? changed.value.summary : changed.refusal)
      if (club.ledger.history !== before.history) states.push(club.campaign)
      expect(reopen().campaign).toEqual(states.at(-1))
      readEverything(club.campaign)
    }
    for (const [type, expected] of [
      ['undo', states.slice(0, -1).reverse()],
      ['redo', states.slice(1)],
    ]) {
      for (const state of expected) {
        club.do({ type })
        expect(reopen().campaign).toEqual(state)
      }
    }
  })
  fc.assert(property, { numRuns: 60 })
})
