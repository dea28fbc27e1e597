/** Generators for the commands on the rules, the map, the scenarios and the tables. */
import { CONDITIONS } from '../../../shared/battle/rule-sets'
import { TURNS } from '../../../shared/campaign/model/chapters'
import { placedBattles } from '../../../shared/campaign/model/lookup'
import { PAIRING_SYSTEMS, TIE_BREAKS, WAYS } from '../../../shared/campaign/model/settings'
import { boardOf, refereeOf } from '../../../shared/campaign/rounds/boards'
import { scenariosReferredTo } from '../../../shared/campaign/scenarios/references'
import { blankChapter, without, withSequel } from '../../../shared/campaign/story/edits'
import { LIMITS } from '../../../shared/core/limits'
import { PARTIES } from '../../../shared/table/board'
import { LENGTH_UNITS } from '../../../shared/table/layout'
import { READY_KINDS, readyPiece, ZONE_KINDS } from '../../../shared/table/pieces'

const PICTURE = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=='
const nothing = () => ({})
const tableSide = (draw) => draw.one([100, 1200, 1828.8, LIMITS.tableMm])
const tableSize = (draw) => ({ widthMm: tableSide(draw), depthMm: tableSide(draw) })
const scriptId = (draw) => draw.one(draw.campaign.scenarios).id

function anyPiece(draw) {
  const x = draw.one([400, 650.5, LIMITS.coordinateMm - 150])
  const kind = draw.one([...READY_KINDS, ...ZONE_KINDS])
  return readyPiece(`piece-${draw.int(1, 4)}`, kind, [x, 400])
}

function anyBoardChange(draw, pieces) {
  if (draw.chance(30)) return { kind: 'removePiece', id: draw.one(pieces).id }
  const party = draw.one(PARTIES)
  return draw.one([
    { kind: 'putPiece', piece: anyPiece(draw) },
    { kind: 'layOut', pieces: [anyPiece(draw)] },
    { kind: 'putSquad', party, squad: { models: [{ x: 1, y: 2, base: 27, wounds: 1 }] } },
    { kind: 'removeSquad', party },
  ])
}

function anySettings(draw) {
  return draw.fields({
    pairing: draw.one(PAIRING_SYSTEMS),
    scenarioWay: draw.one(WAYS),
    scenario: draw.scenarioId(),
    scenarioWeights: { [draw.scenarioId()]: draw.figure(0, 3, 100) },
    nightChance: draw.figure(0, 60, 100),
    conditions: draw.some(CONDITIONS),
    budget: draw.budget(),
    budgetGrowth: draw.budget(),
    winPoints: draw.figure(-1000, 5, 1000),
    tieBreaks: draw.some(TIE_BREAKS),
    bestGames: draw.figure(0, 2, LIMITS.rounds),
    balanceTeams: draw.chance(),
    gamesPerRound: draw.int(0, 2),
    gamesPerOpponent: draw.int(0, 1),
    teamGames: draw.one(['all', 'one']),
    collectLists: draw.one(['optional', 'everyRound', 'never']),
    territoriesToWin: draw.figure(0, 2, LIMITS.territories),
    recovery: draw.one(['all', 'share', 'die', 'none']),
    experience: draw.chance(80),
    honourSteps: [1, 2, 1000],
    poolLimit: draw.one([0, 500]),
    orders: draw.chance(),
    fog: draw.chance(),
    regionsScore: draw.chance(),
    startingForces: draw.int(0, 2),
    supplyShare: draw.figure(0, 20, 100),
    underdogMost: 100,
    nightMoon: draw.one(['rolled', 'calendar']),
    raidTurnLimit: draw.int(0, 2),
  })
}

function anyStory(draw) {
  const { story, rounds } = draw.campaign
  const chapter = {
    ...blankChapter(story, draw.name(), draw.scenarioId()),
    conditions: draw.some(CONDITIONS),
    edgeBudget: draw.figure(0, 20, 100),
  }
  if (story.length === 0) return [chapter]
  if (draw.chance()) return withSequel(story, draw.one(story), draw.one(TURNS), chapter)
  const played = rounds.map(({ chapterId }) => chapterId)
  return without(story, draw.referredTo(story, played))
}

export const SETTING_COMMANDS = {
  renameCampaign: (draw) => ({ name: draw.name() }),
  planRounds: (draw) => ({ rounds: draw.figure(1, 6, LIMITS.rounds) }),
  useRuleSets: (draw) => ({ ruleSets: draw.some(CONDITIONS) }),
  changeSettings: (draw) => ({
    fromRound: draw.one([1, draw.round(), draw.round() + 1, LIMITS.rounds]),
    values: anySettings(draw),
  }),
  withdrawSettings: (draw) => ({ fromRound: draw.one(draw.campaign.settings).fromRound }),

  addTerritories: (draw) => ({ names: draw.times(3, () => draw.name()) }),
  editTerritory: (draw) => ({
    territoryId: draw.territoryId(),
    changes: draw.fields({
      name: draw.name(),
      income: draw.budget(),
      bonus: draw.prose(),
      scenario: draw.one([null, draw.scenarioId()]),
      conditions: draw.some(CONDITIONS),
      at: [draw.int(0, 2) / 2, draw.int(0, 2) / 2],
      retired: draw.chance(),
    }),
  }),
  grantTerritory: (draw) => ({
    territoryId: draw.territoryId(),
    ownerId: draw.one([null, draw.player().id]),
  }),
  removeTerritory(draw) {
    const { territories, adjustments } = draw.campaign
    const stakes = placedBattles(draw.campaign).map(({ battle }) => battle.territoryId)
    return { territoryId: draw.referredTo(territories, [adjustments, stakes]).id }
  },
  stake: (draw) => ({
    battleId: draw.battle().id,
    territoryId: draw.chance(20) ? null : draw.territoryId(),
  }),
  dealTerritories: (draw) => ({ apart: draw.chance() }),
  generateMap: (draw) => ({ regions: draw.chance(10) ? LIMITS.territories : draw.int(2, 8) }),
  setMapPicture: (draw) => ({ url: PICTURE, width: draw.one([16, 10_000]), height: 600 }),
  removeMap: nothing,

  addScenario: (draw) => ({ scenario: draw.one(draw.campaign.scenarios) }),
  editScenario: (draw) => ({
    scenarioId: scriptId(draw),
    changes: draw.fields({
      name: draw.name(),
      turns: draw.figure(1, 3, LIMITS.turns),
      killPoints: draw.figure(-LIMITS.objectivePoints, 5, LIMITS.objectivePoints),
      attacker: { orders: '', budget: draw.one([10, 500]), needs: { count: 50, kind: 'any' } },
      objectives: [],
      conditions: draw.some(CONDITIONS),
      widthMm: tableSide(draw),
      nameOnly: draw.chance(),
      retired: draw.chance(),
    }),
  }),
  removeScenario: (draw) => ({
    scenarioId: draw.referredTo(draw.campaign.scenarios, scenariosReferredTo(draw.campaign)).id,
  }),
  setStory: (draw) => ({ chapters: anyStory(draw) }),

  changeBoard(draw) {
    const { campaign } = draw
    if (draw.chance(20)) return { change: anyBoardChange(draw, campaign.freeBoard.pieces) }
    const placed = draw.prefer(placedBattles(campaign), ({ battle }) => battle.desk)
    const { pieces } = boardOf(placed.battle, refereeOf(campaign, placed))
    return { battleId: placed.battle.id, change: anyBoardChange(draw, pieces) }
  },
  changeScenarioBoard(draw) {
    const { id, pieces } = draw.one(draw.campaign.scenarios)
    return { scenarioId: id, change: anyBoardChange(draw, pieces) }
  },
  setFreeTable: (draw) => ({ ...tableSize(draw), ...draw.maybe({ pieces: [anyPiece(draw)] }) }),
  saveLayout: (draw) => ({ ...tableSize(draw), name: draw.name(), pieces: [anyPiece(draw)] }),
  removeLayout: (draw) => ({ id: draw.one(draw.campaign.layouts).id }),
  measureIn: (draw) => ({ lengthUnit: draw.one(LENGTH_UNITS) }),
  sketchApproach: (draw) => ({
    actions: draw.times(LIMITS.sketchedActions, () => ({ distanceCm: draw.figure(0, 99, 10_000) })),
  }),

  saveFaction: (draw) => ({
    faction: {
      id: draw.one(['ours', 'dark-elves']),
      en: draw.name(),
      fr: draw.name(),
      default: 'night',
    },
  }),
  removeFaction: (draw) => ({
    id: draw.prefer(draw.campaign.visionIndex, ({ id }) => id.endsWith('elves')).id,
  }),
  replaceVisionIndex: (draw) => ({ factions: draw.some(draw.campaign.visionIndex) }),
}
