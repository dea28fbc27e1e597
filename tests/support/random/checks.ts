/** What must hold of a campaign, whatever was done to it. */
import { RefereedBattle } from '../../../shared/battle/battle'
import { describeAdjustment } from '../../../shared/campaign/armies/adjustments'
import { checkList } from '../../../shared/campaign/armies/list-state'
import { musterFor } from '../../../shared/campaign/armies/muster'
import { scoresFromLosses } from '../../../shared/campaign/armies/scores'
import { armyAfter, reservesOf } from '../../../shared/campaign/armies/veterans'
import { leftOutOfForecast } from '../../../shared/campaign/forecast/scoring'
import { planTurn } from '../../../shared/campaign/forces/plan-turn'
import { mapAfter } from '../../../shared/campaign/map/map-history'
import { playerView } from '../../../shared/campaign/reports/player-view'
import { sideReportOf } from '../../../shared/campaign/reports/side-report'
import { atlasOf } from '../../../shared/campaign/map/regions'
import {
  allBattles,
  placedBattles,
  playerIdsIn,
  rosterAt,
  seatsOf,
} from '../../../shared/campaign/model/lookup'
import { isSettled } from '../../../shared/campaign/model/state-of-play'
import { ownRules } from '../../../shared/campaign/model/settings'
import { fieldedPoints } from '../../../shared/campaign/model/traits'
import { writePresetFile } from '../../../shared/campaign/presets/export'
import { readPresetFile } from '../../../shared/campaign/presets/preset'
import { stateAfter, wholeFold } from '../../../shared/campaign/progress/state'
import { awardsOf } from '../../../shared/campaign/reports/awards'
import { endingOf, podiumOf } from '../../../shared/campaign/standings/ending'
import { houseRules } from '../../../shared/campaign/reports/house-rules'
import { impactOf } from '../../../shared/campaign/reports/impact'
import { playMadeUpGame } from '../../../shared/campaign/reports/made-up-game'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { nextSteps } from '../../../shared/campaign/reports/next-steps'
import { entryEvent, playerHistory } from '../../../shared/campaign/reports/player-history'
import { describeOwed, purchasesOf } from '../../../shared/campaign/reports/purchases'
import { roundReportsOf } from '../../../shared/campaign/reports/round-reports'
import { seasonCalendar } from '../../../shared/campaign/reports/season-calendar'
import { teamScoresIn } from '../../../shared/campaign/reports/team-scores'
import { describeUnitEvent } from '../../../shared/campaign/reports/unit-history'
import { boardOf } from '../../../shared/campaign/rounds/boards'
import { standingsOf } from '../../../shared/campaign/standings/standings'
import { teamStandings } from '../../../shared/campaign/standings/teams'
import { isMessage } from '../../../shared/core/message'
import { fieldedUnits } from '../../../shared/figures/night/vision-review'
import { everyUnit } from '../../../shared/rules/field'
import { told, valueOf } from '../results'

const isObject = (value) => typeof value === 'object' && value !== null

/** Where two values first differ, if they do. As in a file, an undefined field is no field. */
export function firstDifference(first, second) {
  if (first === second) return undefined
  if (!isObject(first) || !isObject(second)) return `: ${first} is not ${second}`
  for (const key of Object.keys({ ...first, ...second })) {
    const difference = firstDifference(first[key], second[key])
    if (difference) return `.${key}${difference}`
  }
  return undefined
}

const checked = new WeakSet()

/** Every message in a value must have its text in both languages, and no figure may be NaN. */
export function checkTexts(value) {
  if (Number.isNaN(value)) throw new Error('A figure is not a number')
  if (!isObject(value) || checked.has(value)) return
  checked.add(value)
  // A misfit has a key too, and is no message.
  if (isMessage(value) && !('told' in value)) told(value)
  for (const member of Object.values(value)) checkTexts(member)
}

function readArmy(campaign, player) {
  const view = armyAfter(campaign, player)
  const veterans = [...view.veterans, ...reservesOf(campaign, view)]
  const histories = veterans.map(({ unit, record }) =>
    record.events.map((event) => describeUnitEvent(campaign, unit.id, event)),
  )
  const entries = stateAfter(campaign)
    .entriesScoredBy(player.id)
    .map((it) => entryEvent(campaign, it))
  return [
    veterans,
    histories,
    entries,
    playerHistory(campaign, player),
    checkList(campaign, player),
    purchasesOf(campaign, view),
    view.army.owed.map((roll) => describeOwed(campaign, roll)),
  ]
}

function readBattle(campaign, { battle, number }) {
  const refereed = new RefereedBattle(battle.scenario, musterFor(campaign, battle, number))
  if (refereed.misfit) throw new Error(told(refereed.misfit))
  return [
    refereed.account,
    refereed.tally,
    everyUnit(refereed.field).map((unit) => refereed.marksOn(unit)),
    refereed.misplacedOn(refereed.layoutWith(boardOf(battle, refereed).pieces)),
    battle.fates && scoresFromLosses(campaign, battle, number),
  ]
}

/** Derives what the screens show. */
export function readEverything(campaign) {
  const ending = endingOf(campaign)
  checkTexts([
    teamStandings(campaign, standingsOf(campaign)),
    [ending, ending && podiumOf(campaign, ending), awardsOf(campaign)],
    [nextSteps(campaign), misfitsOf(campaign), roundReportsOf(campaign), houseRules(campaign)],
    [atlasOf(campaign), atlasOf(campaign, 0), fieldedUnits(campaign)],
    [planTurn(campaign).meetings.map(({ sides }) => sides.map(({ why, budget }) => [why, budget]))],
    campaign.players
      .slice(0, 3)
      .map(({ id }) => [
        sideReportOf(campaign, id),
        mapAfter(playerView(campaign, { playerId: id })),
      ]),
    [leftOutOfForecast(campaign), teamScoresIn(campaign, campaign.rounds.length)],
    [campaign.plannedRounds < 10 && seasonCalendar(campaign), playMadeUpGame(campaign, 1, [9, 4])],
    valueOf(readPresetFile(Buffer.from(writePresetFile(campaign)))),
    campaign.adjustments.map(({ change }) => describeAdjustment(campaign, change)),
    campaign.players.map((player) => readArmy(campaign, player)),
    placedBattles(campaign).map((placed) => readBattle(campaign, placed)),
  ])
}

/** A fold that goes on from a checkpoint gives what a whole run over a fresh copy does. */
export function checkCheckpoint(campaign) {
  const figuresOf = (of) => {
    const { accounts, register, games, moments, runner } = wholeFold(of)
    return JSON.stringify(
      [
        accounts.entries,
        [...games],
        [...moments],
        [...register.events],
        [...runner.budgetChanges],
        Object.keys(of.armies).map((id) => register.bookOf(id)),
      ],
      (key, value) =>
        ['battle', 'game', 'before'].includes(key)
          ? value?.id
          : value instanceof Set
            ? [...value]
            : value,
    )
  }
  if (figuresOf(campaign) !== figuresOf(structuredClone(campaign))) {
    throw new Error('A checkpoint was out of date')
  }
}

/** Works out, apart from the preview's own code, what each played battle was and gave. */
function playedBattlesOf(campaign) {
  const games = standingsOf(campaign).flatMap((standing) => standing.games)
  return allBattles(campaign)
    .filter(({ battle }) => isSettled(battle))
    .map(({ battle, round }) => ({
      ...{
        id: battle.id,
        result: battle.result,
        scenario: battle.scenario,
        stake: battle.territoryId,
      },
      ...{
        conditions: battle.conditions ?? [],
        attacker: battle.attacker,
        chapter: round.chapterId,
      },
      budgets: battle.sides.map(({ budget }) => budget),
      lists: seatsOf(battle).map((seat) => [
        seat.rosterId,
        seat.rosterId && fieldedPoints(rosterAt(campaign, seat)),
      ]),
      points: Object.fromEntries(
        games.filter((it) => it.battle?.id === battle.id).map((it) => [it.playerId, it.points]),
      ),
    }))
}

/** Whatever the command, a change that alters a played battle has a preview. */
export function checkImpact(before, after) {
  const impact = impactOf(before, after)
  checkTexts(impact)
  const now = playedBattlesOf(after)
  for (const was of impact ? [] : playedBattlesOf(before)) {
    const difference = firstDifference(
      was,
      now.find(({ id }) => id === was.id),
    )
    if (difference) throw new Error(`No preview, though ${was.id}${difference}`)
  }
}

const ids = (things) => things.map(({ id }) => id)
const battlesOf = (campaign) => placedBattles(campaign).map(({ battle }) => battle)
const battlesWith = (field) => (campaign) => ids(battlesOf(campaign).filter((it) => it[field]))
const rostersOf = ({ armies }) => Object.values(armies).flatMap(({ rosters }) => rosters)
const isGrant = ({ change }) => change.kind === 'territory'

/** A guest has no place in a round but at a table. */
function placesInRounds({ rounds, players }) {
  const guests = ids(players.filter(({ guest }) => guest))
  return rounds.flatMap(({ id, battles, byes, absent, unpaired }) =>
    [...battles.flatMap(playerIdsIn), ...byes, ...absent, ...unpaired]
      .filter((it) => !guests.includes(it))
      .map((it) => `${id}/${it}`),
  )
}

const UNSEATING = [
  'unpairRound',
  'removeBattle',
  'seatBattle',
  'pairOthers',
  'removeQuickBattle',
  'deleteGame',
]

/** For each kind of fact: how to list them, and the only commands that may remove one. */
const FACTS = {
  player: [({ players }) => ids(players), ['removePlayer']],
  team: [({ teams }) => ids(teams), []],
  roster: [(campaign) => ids(rostersOf(campaign)), ['removePlayer']],
  unit: [
    (campaign) => rostersOf(campaign).flatMap(({ units }) => ids(units)),
    ['removePlayer', 'removeUnits'],
  ],
  round: [({ rounds }) => ids(rounds), ['unpairRound']],
  place: [
    placesInRounds,
    ['unpairRound', 'removePlayer', 'swapPlayers', 'handArmyOver', 'setGuest', 'pairOthers'],
  ],
  battle: [(campaign) => ids(battlesOf(campaign)), UNSEATING],
  settledResult: [
    (campaign) => ids(battlesOf(campaign).filter(isSettled)),
    ['recordResult', 'clearResult', 'deleteGame', 'takeBack', 'removeQuickBattle', 'unpairRound'],
  ],
  fates: [battlesWith('fates'), ['clearAftermath', 'deleteGame', 'takeBack', 'removeQuickBattle']],
  desk: [battlesWith('desk'), ['takeBack', 'musterAgain', 'deleteGame', 'removeQuickBattle']],
  roll: [({ rolls }) => ids(rolls), ['removeRoll']],
  adjustment: [
    ({ adjustments }) => ids(adjustments.filter((it) => !isGrant(it))),
    ['removeAdjustment', 'enterTracks', 'recordReported', 'unpairRound'],
  ],
  grantedTerritory: [
    ({ adjustments }) => adjustments.filter(isGrant).map(({ change }) => change.territoryId),
    ['removeAdjustment', 'removeTerritory'],
  ],
  action: [({ actions }) => ids(actions), ['removeAction']],
  track: [({ tracks }) => ids(tracks), ['removeTrack']],
  rule: [
    ({ settings }) => settings.flatMap(({ values }) => ids(ownRules(values))),
    ['removeRule', 'withdrawSettings'],
  ],
  territory: [
    ({ territories }) => ids(territories),
    ['removeTerritory', 'generateGrid', 'generateMap', 'pinPicture', 'removeMap'],
  ],
  force: [({ forces = [] }) => ids(forces), ['disbandForce', 'mergeForces']],
  turn: [({ rounds }) => ids(rounds.filter(({ turn }) => turn)), ['unpairRound']],
  scenario: [({ scenarios }) => ids(scenarios), ['removeScenario']],
  layout: [({ layouts }) => ids(layouts), ['removeLayout']],
}

/** What a command removed that it had no business to remove. */
export function lostBy(type, before, after) {
  return Object.entries(FACTS).flatMap(([kind, [list, removers]]) => {
    if (removers.includes(type)) return []
    const kept = new Set(list(after))
    return list(before).flatMap((id) => (kept.has(id) ? [] : `${kind} ${id}`))
  })
}
