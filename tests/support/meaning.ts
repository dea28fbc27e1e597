/**
 * What a campaign means to its club, as plain data that the frozen files are compared with.
 *
 * It names each field that it reads, so a later release may add fields and store them in any shape.
 * When the source is renamed or moved, follow it here, and leave what this file returns as it is.
 */
import { createHash } from 'node:crypto'
import { RefereedBattle } from '../../shared/battle/battle'
import { traitsOf } from '../../shared/battle/rule-sets'
import { armyAfter, everyArmy } from '../../shared/campaign/armies/veterans'
import { perform } from '../../shared/campaign/commands/perform'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { atlasOf } from '../../shared/campaign/map/regions'
import { diceOf } from '../../shared/campaign/model/dice-tables'
import { placedBattles } from '../../shared/campaign/model/lookup'
import { plannedBudget, settingsAt, tablesIn } from '../../shared/campaign/model/settings'
import { contextFor, fieldedPoints } from '../../shared/campaign/model/traits'
import { endingOf } from '../../shared/campaign/standings/ending'
import { misfitsOf } from '../../shared/campaign/reports/misfits'
import { boardOf, refereeOf } from '../../shared/campaign/rounds/boards'
import { standingsOf } from '../../shared/campaign/standings/standings'
import { teamStandings } from '../../shared/campaign/standings/teams'
import { episodesOf, nextChapter } from '../../shared/campaign/story/course'
import { ruleOnBoard } from '../../shared/rules/cover/attack'
import { RAID } from '../../shared/rules/raid/raid'
import { valueOf } from './results'

/** The evening on which the tests go on with a frozen campaign. */
export const LATER = '2026-09-01T20:00:00'

const TRAITS = `kind rank scout authority skirmisher command aggression vision torches luminescent
  wounds baseMm quality strengthPoints formation light regular activationPoints`

const SETTINGS = `pairing scenarioWay scenario scenarioWeights nightChance conditions budget
  budgetGrowth winPoints drawPoints lossPoints byePoints forfeitPoints crushingBonus marginToWin
  tieBreaks bestGames closedLists teamPoints balanceTeams territories territoriesToWin recovery
  recoveryWin recoveryDraw recoveryLoss recoveryTarget experience experienceStanding experienceFeat
  experienceBest honourSteps supply supplyShare underdog underdogStep underdogGap underdogMost
  raidWidthCm raidElixirPool raidImpossibleFails raidTurnLimit encounterBudgetRoll encounterTerrain
  encounterEnding encounterTurns nightMoon nightCycleDay nightDarkNewMoon nightMorrslieb nightOmens
  nightBetterVision moralePointsPerTest moraleRoutIsFinal`

const UNIT = `id name catalogueName builderId category faction models points mount character general
  options keywords leadership attachedTo echelonId appointed`

/** The steps that roll dice and need no input. */
const ROLLS = `night.moon night.morrslieb night.sight raid.authority encounter.budget encounter.roles
  encounter.command encounter.skirmish encounter.reserve encounter.clock`

const split = (names) => names.split(/\s+/)
export const pick = (from, names) =>
  from && Object.fromEntries(split(names).map((it) => [it, from[it]]))
export const pickEach = (list, names) => (list ?? []).map((each) => pick(each, names))

/** Sorts keys, drops what is undefined, and keeps only the two released languages of a text. */
export function plain(value) {
  if (Array.isArray(value)) return value.map((each) => plain(each) ?? null)
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? 0 : value
  const isText = typeof value.en === 'string' && !('id' in value) && !('through' in value)
  const keys = isText ? ['en', 'fr'] : Object.keys(value).sort()
  return Object.fromEntries(
    keys.filter((key) => value[key] !== undefined).map((key) => [key, plain(value[key])]),
  )
}

export function digest(value) {
  const text = JSON.stringify(plain(value) ?? null)
  return createHash('sha256').update(text).digest('hex').slice(0, 8)
}

export function meaningOf(ledger) {
  const { campaign } = ledger
  return plain({
    campaign: {
      ...pick(campaign, 'name game seed plannedRounds ruleSets lengthUnit'),
      approach: pickEach(campaign.sketchedApproach, 'distanceCm obstacle moreThanWalk extraDie'),
      ending: pick(endingOf(campaign), 'by told'),
    },
    settings: settingsByRound(campaign),
    standings: standings(campaign),
    armies: campaign.players.map((player) => army(campaign, player)),
    rounds: campaign.rounds.map((each) => pick(each, 'date budget chapterId byes absent unpaired')),
    battles: placedBattles(campaign).map(({ battle, place }) => ({ place, ...fought(battle) })),
    desks: placedBattles(campaign).flatMap(({ battle }) => (battle.desk ? desk(battle) : [])),
    boards: boards(campaign),
    aftermath: aftermath(campaign),
    map: map(campaign),
    story: story(campaign),
    library: {
      scenarios: campaign.scenarios.map((each) => ({
        ...pick(each, 'id retired'),
        digest: digest(scenarioMeaning(each)),
      })),
      vision: digest(visionMeaning(campaign.visionIndex)),
    },
    next: next(ledger),
  })
}

/** A digest of each part of the meaning, so that a failure names the part that has changed. */
export function digestsOf(ledger) {
  return Object.fromEntries(
    Object.entries(meaningOf(ledger)).map(([part, it]) => [part, digest(it)]),
  )
}

export function scenarioMeaning(scenario) {
  const role = ({ orders, budget, needs }) => ({ orders, budget, needs: pick(needs, 'count kind') })
  return plain({
    ...pick(scenario, 'name briefing turns firstTurn killPoints widthMm depthMm conditions'),
    attacker: role(scenario.attacker),
    defender: role(scenario.defender),
    objectives: pickEach(scenario.objectives, 'text for points times'),
    pieces: terrain(scenario.pieces),
  })
}

export function visionMeaning(factions) {
  return plain(
    factions.map((faction) => ({
      ...pick(faction, 'id en fr default ours subLists dismissed'),
      exceptions: pickEach(faction.exceptions, 'en fr through'),
      luminescent: pickEach(faction.luminescent, 'en fr through'),
    })),
  )
}

export function moraleTablesMeaning(tables) {
  return plain({
    ...pick(tables, 'action morale bonuses'),
    qualities: pickEach(tables.qualities, 'id name from'),
    modifiers: pickEach(tables.modifiers, 'id name value'),
  })
}

const terrain = (pieces) => pickEach(pieces, 'id kind heightMm cover difficult outline')

/** Gives the first round's settings in full, and for each later round those that differ. */
function settingsByRound(campaign) {
  const inForce = (round) => {
    const settings = settingsAt(campaign, round)
    const table = (id) => {
      const { count } = diceOf(tablesIn(settings).get(id))
      const { rows } = tablesIn(settings).get(id)
      const closed = rows.map((row, at) => ({
        ...row,
        to: (rows[at + 1]?.from ?? 6 * count + 1) - 1,
      }))
      return digest([count, pickEach(closed, 'from to name text effect by')])
    }
    return {
      ...pick(settings, SETTINGS),
      plannedBudget: plannedBudget(campaign, round),
      diceTables: ['honours', 'scars', 'injuries'].map(table),
      moraleTables: moraleTablesMeaning(settings.moraleTables),
    }
  }
  const rounds = Array.from({ length: campaign.plannedRounds + 1 }, (_, at) => inForce(at + 1))
  return rounds.map((settings, at) =>
    Object.fromEntries(
      Object.entries(settings).filter(
        ([name, it]) => digest(it) !== digest(rounds[at - 1]?.[name]),
      ),
    ),
  )
}

function standings(campaign) {
  const lines = standingsOf(campaign)
  return {
    players: lines.map((line) => ({
      ...pick(line.player, 'id name colour emblem teamId dropped'),
      ...pick(line, 'rank points played won drawn lost byes decidedBy'),
      tieBreaks: pick(line.tieBreaks, 'opponents difference scored headToHead wins'),
      rounds: line.games.map(({ round, outcome, points }) => `${round} ${outcome} ${points}`),
    })),
    teams: teamStandings(campaign, lines).map(({ rank, team, points }) => [
      rank,
      team.name,
      points,
    ]),
  }
}

const traitLine = (traits) => Object.values(pick(traits, TRAITS)).join(' ')

function army(campaign, player) {
  const { army, roster, veterans } = armyAfter(campaign, player)
  const counters = ['supply', ...campaign.tracks.map(({ id }) => id)]
  const listed = (version) => ({
    ...pick(version, 'id date format name faction points limit lights breakPoint warnings unread'),
    units: pickEach(version.units, UNIT),
  })
  return {
    player: player.name,
    ...pick(roster, 'name faction'),
    points: roster && fieldedPoints(roster),
    versions: campaign.armies[player.armyId].rosters.map((version) => digest(listed(version))),
    commands: pickEach(roster?.echelons, 'id name level parentId'),
    balances: Object.fromEntries(counters.map((id) => [id, army.balance(id)])),
    units: veterans.map(({ unit, record, strength, full, cost, absence }, at) => ({
      line: `${unit.id} ${unit.name}: ${strength}/${full}, cost ${cost}, xp ${record.trackValue('experience')}`,
      traits: traitLine(traitsOf(roster.units[at], contextFor(campaign, roster))),
      marks: record.marks.length > 0 ? pickEach(record.marks, 'name effect by') : undefined,
      command: unit.echelonId,
      absence,
    })),
  }
}

function seated(battle) {
  return {
    ...pick(battle, 'table scenario attacker territoryId nightfall reason'),
    conditions: battle.conditions ?? [],
    choice: pick(battle.choice, 'way reason'),
    sides: battle.sides.map(({ seats, budget, extras }) => ({
      seats: seats.map(({ playerId, armyId, rosterId }) => [playerId, armyId, rosterId].join(' ')),
      budget,
      extras,
    })),
  }
}

function fought(battle) {
  const fates = Object.entries(battle.fates ?? {}).map(([id, fate]) => {
    const { started, lost, feats = 0, best, dice = [] } = fate
    return [id, `${lost}/${started} feats ${feats} ${best ? 'best ' : ''}${dice.join('')}`.trim()]
  })
  return {
    ...seated(battle),
    ...pick(battle, 'id locked report'),
    result: pick(battle.result, 'kind scores routed winner by'),
    fates: Object.fromEntries(fates),
  }
}

/** Replays the log a step at a time, with the dice that it holds. */
function desk({ id, scenario, desk }) {
  const replay = new RefereedBattle(scenario, { ...desk, log: [] })
  const steps = desk.log.map(({ step, input, dice }) => {
    const { outcome } = valueOf(replay.take(step, input, dice))
    const { told } = replay.account.at(-1)
    return { step, dice: dice.join(''), outcome, told, scores: replay.tally.scores.join(' ') }
  })
  const refereed = new RefereedBattle(scenario, desk)
  const { field } = refereed
  const meaning = {
    id,
    scenario,
    steps,
    ...pick(refereed, 'misfit heldUpBy signedScores turnName'),
    ...pick(field, 'turn attacker measure losses departed'),
    tally: pick(refereed.tally, 'scores reckoning routed ending'),
    table: pick(refereed.layoutWith([]), 'widthMm depthMm'),
    deck: scenario === 'night-raid' ? [...refereed.under(RAID).state.deck] : undefined,
    forces: field.forces.map((force) => ({
      ...pick(force, 'names budget lights breakPoint'),
      units: force.units.map((unit) => ({
        line: `${unit.id} ${unit.name}: ${unit.strength}/${unit.fullStrength}, cost ${unit.points}`,
        traits: traitLine(unit.traits),
        honours: unit.honours,
        marks: refereed.marksOn(unit),
      })),
    })),
  }
  const due = split(ROLLS).find((step) => replay.plan(step, {}).ok)
  const nextRoll = due && pick(valueOf(replay.take(due, {}, undefined)), 'step dice outcome')
  return { ...meaning, nextRoll }
}

function boards(campaign) {
  const squad = (it) => it && { name: it.name, models: pickEach(it.models, 'x y base wounds') }
  const board = (it) => ({
    pieces: it.pieces.map(({ kind }) => kind).join(' '),
    digest: digest([terrain(it.pieces), squad(it.attackers), squad(it.defenders)]),
    ruling: pick(ruleOnBoard(it), 'possible shooters visible protected cover maxWounds'),
  })
  const withSize = (it) => ({ ...pick(it, 'name widthMm depthMm'), ...board(it) })
  return {
    free: withSize(campaign.freeBoard),
    layouts: campaign.layouts.map(withSize),
    battles: placedBattles(campaign)
      .filter(({ battle }) => battle.board ?? battle.desk)
      .map((placed) => ({
        id: placed.battle.id,
        ...board(boardOf(placed.battle, refereeOf(campaign, placed))),
      })),
  }
}

function asInFormat1(change) {
  const { kind, trackId, subjectId, amount } = change
  if (kind !== 'track') return change
  if (change.armyId) return { kind: trackId, armyId: change.armyId, unitId: subjectId, amount }
  if (trackId === 'points') return { kind: 'points', playerId: subjectId, amount }
  return { kind: 'counter', armyId: subjectId, counterId: trackId, amount }
}

function aftermath(campaign) {
  const change = 'kind playerId armyId unitId counterId territoryId ownerId amount measure cost'
  return {
    rolls: campaign.rolls.map((roll) => ({
      ...pick(roll, 'round unitId table dice lifted'),
      mark: digest(pick(roll.mark, 'name text effect by')),
    })),
    owed: everyArmy(campaign).flatMap(({ owed }) => pickEach(owed, 'armyId unitId table round')),
    adjustments: campaign.adjustments.map((each) => ({
      ...pick(each, 'round reason'),
      ...pick(asInFormat1(each.change), change),
    })),
    counters: pickEach(campaign.tracks, 'id name retired'),
    armyChanges: pickEach(campaign.armyChanges, 'playerId armyId lastRound heirId'),
    misfits: misfitsOf(campaign).map((misfit) => pick(misfit, 'round told')),
  }
}

function map(campaign) {
  const atlas = atlasOf(campaign)
  const ownersAfter = (round) => Object.fromEntries(holdingsAfter(campaign, round))
  return {
    kind: campaign.map?.kind,
    picture: campaign.pictures[campaign.map?.pictureId],
    size: pick(atlas, 'width height'),
    coast: atlas?.coast && digest(atlas.coast),
    territories: pickEach(campaign.territories, 'id name income bonus scenario conditions retired'),
    regions: atlas?.regions.map(({ territory, heart, outline, neighbourIds }) => ({
      id: territory.id,
      heart: heart.map(Math.round),
      outline: outline && digest(outline),
      borders: neighbourIds.toSorted().join(' '),
    })),
    owners: [0, ...campaign.rounds.map((_, at) => at + 1)].map(ownersAfter),
  }
}

function story(campaign) {
  const chapter = 'title text scenario conditions attacker edgeBudget edgeRole next'
  const coming = nextChapter(campaign)
  return {
    chapters: campaign.story.map((each) => `${each.id} ${digest(pick(each, chapter))}`),
    played: episodesOf(campaign).map((episode) => ({
      ...pick(episode, 'round winner turn settled'),
      chapter: episode.chapter.id,
    })),
    next: coming && {
      chapter: coming.id,
      favoured: episodesOf(campaign).at(-1)?.winner ?? undefined,
    },
  }
}

/** What the campaign's seed gives next. Each command starts from the same state. */
function next(ledger) {
  const { campaign } = ledger
  const after = (command, read) => {
    const changed = perform(ledger, command, LATER)
    return changed.ok ? read(changed.value.campaign) : 'refused'
  }
  const owed = everyArmy(campaign).flatMap((army) => army.owed)
  const owing = everyArmy(campaign).flatMap((army) => [...army.battlesOwingDice])
  return {
    round: after({ type: 'pairRound', round: campaign.rounds.length + 1 }, ({ rounds }) => ({
      ...pick(rounds.at(-1), 'budget chapterId byes unpaired'),
      battles: rounds.at(-1).battles.map(seated),
    })),
    rolls: after({ type: 'rollOnTables', rolls: owed }, ({ rolls }) =>
      pickEach(rolls.slice(campaign.rolls.length), 'unitId table dice'),
    ),
    recovery: [...new Set(owing)].map((battleId) =>
      after({ type: 'rollRecovery', battleId }, (changed) => {
        const { battle } = placedBattles(changed).find((it) => it.battle.id === battleId)
        return fought(battle).fates
      }),
    ),
  }
}
