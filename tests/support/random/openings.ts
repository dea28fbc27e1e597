/** The campaigns from which the random runs start. */
import { CONDITIONS } from '../../../shared/battle/rule-sets'
import { ourStory, shippedPreset } from '../../../shared/campaign/presets/shipped'
import { LIMITS } from '../../../shared/core/limits'
import { readyPiece } from '../../../shared/table/pieces'
import { Feud } from '../feud'
import { Front } from '../front'
import { longestList } from './army-commands'

const AFTERMATH = { recovery: 'die', experience: true, supply: true, underdog: true }

/** Cy has never played, so only what the organizer gave him keeps him in the campaign. */
export function underWay(seed) {
  const feud = new Feud({ ...AFTERMATH, seed }, ['Ann', 'Bob', 'Cy', 'Dee', 'Éloi'])
  const playerId = feud.id('Ann')
  feud.do({ type: 'useRuleSets', ruleSets: [...CONDITIONS] })
  feud.do({ type: 'setStory', chapters: ourStory() })
  feud.do({ type: 'setTeam', playerId, team: 'Red' })
  feud.do({ type: 'addTrack', name: 'Gold', of: 'army' })
  feud.do({ type: 'setTeam', playerId: feud.id('Bob'), team: 'Blue' })
  feud.do({
    type: 'setRule',
    fromRound: 1,
    rule: { on: 'game', then: [{ add: 2, to: 'track-1' }] },
  })
  feud.do({ type: 'setAction', action: { name: 'Recruit', of: 'army', then: [] } })
  feud.do({ type: 'addEchelon', playerId, name: 'First', level: 'division', parentId: null })
  feud.do({ type: 'addTerritories', names: ['Mill', 'Ford'] })
  feud.do({ type: 'saveLayout', name: 'Bare', ...feud.campaign.freeBoard })
  feud.do({ type: 'addQuickBattle', playerIds: [playerId, feud.id('Dee')], scenario: 'ambush' })
  feud.fight([1, 0], { 'Ann’s foot': { lost: 20 }, 'Bob’s foot': { lost: 4, feats: 2 } })
  for (const name of ['Mill', 'Ford']) {
    feud.do({ type: 'grantTerritory', territoryId: feud.land(name), ownerId: null })
  }
  feud.do(feud.experienceCommand('Cy’s foot', 5))
  feud.roll('Cy’s foot', 'honours')
  if (seed % 2 === 0) feud.pair(['Cy'])
  return feud
}

/** The story's first chapter is paired, and waits to be played. */
export function inAChapter(seed) {
  const feud = new Feud({ scenarioWay: 'story', seed })
  feud.do({ type: 'setStory', chapters: ourStory() })
  feud.pair()
  return feud
}

/** Enough rounds are played for a change to reach back past a checkpoint. */
export function fourRoundsIn(seed) {
  const feud = new Feud({ ...AFTERMATH, seed })
  feud.do({ type: 'addTerritories', names: ['Mill'] })
  for (const lost of [3, 5, 2, 1]) {
    feud.fight([lost, 2], {
      'Ann’s horse': { lost: 1 },
      'Bob’s foot': { lost, feats: 1 },
    })
    feud.stake('Mill')
  }
  return feud
}

/** A battle is open at the desk, under every condition and with every optional roll. */
export function atTheDesk(scenario, seed) {
  const rolls = { encounterBudgetRoll: true, nightMoon: 'rolled', nightMorrslieb: true }
  const feud = new Feud({ ...AFTERMATH, ...rolls, scenario, seed })
  feud.setTraits('Ann', 'Ann’s lord', { command: 14 })
  for (const name of ['Ann', 'Bob']) {
    feud.setTraits(name, `${name}’s foot`, { torches: true, quality: 'militia' })
    feud.setTraits(name, `${name}’s horse`, { scout: true, skirmisher: true })
    feud.do({ type: 'editRoster', playerId: feud.id(name), changes: { lights: 1 } })
  }
  feud.pair()
  const battleId = feud.battleId()
  feud.do({ type: 'chooseConditions', battleId, conditions: [...CONDITIONS] })
  if (scenario === 'encounter') {
    const pieces = [500, LIMITS.coordinateMm - 150].map((x, at) =>
      readyPiece(`piece-${at + 1}`, 'ruin', [x, 500]),
    )
    feud.do({ type: 'changeBoard', battleId, change: { kind: 'layOut', pieces } })
  }
  feud.do({ type: 'openDesk', battleId })
  return feud
}

/** The budget roll has just given Ann more to spend. */
export function withALargerBudget(seed) {
  const feud = atTheDesk('encounter', seed)
  feud.do({
    type: 'takeStep',
    battleId: feud.battleId(),
    after: 0,
    step: 'encounter.budget',
    input: {},
    dice: [6, 1],
  })
  return feud
}

/** Ann has bought three models back, and reported her next game. */
export function afterAPurchase(seed) {
  const feud = new Feud({ ...AFTERMATH, recovery: 'none', seed }, ['Ann', 'Bob'])
  const { id: playerId, armyId } = feud.campaign.players[0]
  const unitId = feud.roster('Ann').units.find(({ models }) => models > 3).id
  feud.do({
    type: 'adjust',
    change: { kind: 'strength', armyId, unitId, amount: -3, measure: 'models' },
  })
  feud.do({ type: 'reinforce', playerId, unitId, amount: 3 })
  feud.pair()
  feud.do({
    type: 'claimResult',
    battleId: feud.battleId(),
    playerId,
    result: { kind: 'winner', winner: 0 },
  })
  return feud
}

/** It has the longest list and name, the largest budgets and every territory. */
export function atTheLimits(seed) {
  const longest = 'é'.repeat(LIMITS.nameLength)
  const budgets = { budget: LIMITS.score, budgetGrowth: LIMITS.score, supplyShare: 100 }
  const feud = new Feud({ ...AFTERMATH, ...budgets, seed }, ['Ann', 'Bob'])
  feud.do({ type: 'importLists', lists: [{ player: longest, list: longestList() }] })
  feud.do({ type: 'appointGeneral', playerId: feud.id('Ann'), name: longest, parentId: null })
  feud.do({ type: 'generateMap', regions: LIMITS.territories })
  feud.pair()
  return feud
}

/** Only the last round is left to pair. The earlier ones have no battle, which keeps it quick. */
export function beforeTheLastRound(seed) {
  const feud = new Feud({ ...AFTERMATH, pairing: 'free', seed }, ['Ann', 'Bob', 'Cy'])
  while (feud.campaign.rounds.length < LIMITS.rounds - 1) feud.pair()
  feud.do({ type: 'changeSettings', fromRound: LIMITS.rounds, values: { pairing: 'swiss' } })
  return feud
}

/** Two turns of a map campaign have been resolved, and one of their battles is still to play. */
export function atWar(name, seed) {
  const preset = { ...shippedPreset(name), regions: undefined, grid: undefined }
  const front = new Front({ side: 3, seed, preset, pace: 6, fog: true, walkoverOdds: 2 })
  front.raise({ 'Ann 1': 'A1', 'Ann 2': 'A3', 'Ann 3': 'A3', 'Bob 1': 'B1', 'Cy 1': 'C2' })
  front.turn({ 'Ann 1': 'B1' })
  front.score(1, 400, 100)
  front.turn({ 'Cy 1': 'C1 B1' })
  return front
}
