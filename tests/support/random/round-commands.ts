/** Generators for the commands on rounds, battles and their aftermath. */
import { STATUSES } from '../../../shared/campaign/model/fate-status'
import { CONDITIONS } from '../../../shared/battle/rule-sets'
import { typedMark } from '../../../shared/campaign/armies/offers'
import { armyAfter, everyArmy } from '../../../shared/campaign/armies/veterans'
import { armyOf, rosterAt, seatsOf } from '../../../shared/campaign/model/lookup'
import { hasBegun, isSettled } from '../../../shared/campaign/model/state-of-play'
import { everyTrack } from '../../../shared/campaign/model/parts-in-use'
import { WAYS } from '../../../shared/campaign/model/settings'
import { holdersAt } from '../../../shared/campaign/progress/attendees'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { LIMITS } from '../../../shared/core/limits'
import { listOf, unit } from '../desk'
import { anyStep } from './steps'
import { anyRollAtWill } from './veteran-commands'

const notBegun = (battle) => !hasBegun(battle)
const hasFates = ({ fates }) => fates
const hasDesk = ({ desk }) => desk
const amount = (draw) => draw.figure(-LIMITS.score, 8, LIMITS.score)

function anySides(draw) {
  const [first, ...others] = draw.playerIds(draw.one([2, 2, 3, LIMITS.seatsPerSide + 1]))
  return [[first], others]
}

function anyResult(draw) {
  const side = draw.int(0, 1)
  const scores = [amount(draw), amount(draw)]
  if (draw.chance(60)) return { kind: 'scores', scores, routed: draw.maybe([side], 20) }
  return draw.one([
    { kind: 'winner', winner: draw.one([side, null]) },
    { kind: 'forfeit', by: side },
    { kind: 'double-forfeit' },
    { kind: 'postponed' },
  ])
}

function anySeat(draw, test = (battle) => !isSettled(battle)) {
  const battle = draw.battle(test)
  return { battleId: battle.id, playerId: draw.one(seatsOf(battle)).playerId }
}

function anyCell(draw) {
  const { id: trackId, of } = draw.one(everyTrack(draw.campaign))
  const subjectId = holdersAt(draw.campaign, draw.player(), Infinity)[of]
  return { trackId, subjectId, amount: amount(draw) / 2 }
}

function anyAdjustment(draw) {
  if (draw.campaign.forces && draw.chance()) {
    const subjectId = draw.one([draw.one(draw.campaign.forces).id, draw.territoryId()])
    return {
      kind: 'mapMark',
      subjectId,
      name: draw.one(['Depot', 'Burnt']),
      removed: draw.maybe(true, 20),
    }
  }
  const { playerId, armyId, unit } = draw.army()

  const ofUnit = { armyId, unitId: unit.id }
  if (draw.chance(10)) {
    return { kind: 'territory', territoryId: draw.territoryId(), ownerId: playerId }
  }
  return draw.one([
    { kind: 'track', ...anyCell(draw) },
    { kind: 'track', trackId: 'experience', armyId, subjectId: unit.id, amount: amount(draw) },
    typedMark(
      draw.campaign,
      draw.one([ofUnit, { armyId }]),
      draw.one(['Steady', 'Row 1', draw.name()]),
    ),
    { kind: 'strength', ...ofUnit, amount: -amount(draw), measure: draw.one(['models', 'pf']) },
  ])
}

export const ROUND_COMMANDS = {
  pairRound: (draw) => ({
    round: draw.campaign.rounds.length + 1,
    absent: draw.playerIds(draw.int(0, 2)),
    arranged: draw.chance(25) ? [anySides(draw)] : [],
    date: draw.maybe(draw.date()),
  }),
  unpairRound: (draw) => ({ round: draw.round() }),
  setRoundDate: (draw) => ({ round: draw.round(), date: draw.date() }),
  setRoundBudget: (draw) => ({ round: draw.round(), budget: draw.budget() }),
  seatBattle: (draw) => ({
    round: draw.round(),
    battleId: draw.chance() ? draw.battle(notBegun).id : undefined,
    sides: anySides(draw),
    keep: draw.chance(),
  }),
  removeBattle: (draw) => ({ battleId: draw.battle(notBegun).id }),
  lockBattle: (draw) => ({ battleId: draw.battle().id, locked: draw.chance() }),
  pairOthers: (draw) => ({ round: draw.round(), afresh: draw.chance() }),
  swapPlayers: (draw) => ({ round: draw.round(), playerIds: draw.playerIds(2) }),
  setSideBudget: (draw) => ({
    battleId: draw.battle().id,
    side: draw.int(0, 1),
    budget: draw.budget(),
  }),

  chooseScenario: (draw) => ({ battleId: draw.battle().id, scenario: draw.scenarioId() }),
  chooseScenarios: (draw) => ({
    round: draw.round(),
    battleId: draw.maybe(draw.battle(notBegun).id, 25),
    way: draw.one(WAYS),
    scenario: draw.maybe(draw.scenarioId()),
  }),
  leaveStory: (draw) => ({ round: draw.round() }),
  chooseList(draw) {
    const battle = draw.battle()
    const seat = draw.one(seatsOf(battle))
    return {
      battleId: battle.id,
      playerId: seat.playerId,
      rosterId: draw.one(armyOf(draw.campaign, seat).rosters).id,
    }
  },
  musterAgain: (draw) => ({ battleId: draw.anyBattle(hasDesk).id }),
  chooseAttacker: (draw) => ({ battleId: draw.battle().id, attacker: draw.int(0, 1) }),
  chooseConditions: (draw) => ({
    battleId: draw.anyBattle(notBegun).id,
    conditions: draw.some(CONDITIONS),
  }),
  recordResult: (draw) => ({ battleId: draw.battle().id, result: anyResult(draw) }),
  clearResult: (draw) => ({ battleId: draw.battle(isSettled).id }),

  claimResult: (draw) => ({ ...anySeat(draw), result: { kind: 'winner', winner: draw.int(0, 1) } }),
  acceptClaim: (draw) => anySeat(draw, ({ claims }) => claims),
  withdrawClaim: (draw) => anySeat(draw, ({ claims }) => claims),
  showListAtTable: (draw) => anySeat(draw),
  sayHere: (draw) => ({ playerId: draw.player().id, isHere: draw.chance(80) }),
  markOthersAbsent: (draw) => ({ round: draw.campaign.rounds.length + 1 }),
  sendList: (draw) => ({
    playerId: draw.player().id,
    list: draw.chance(70) ? listOf([unit(draw.name())]) : null,
  }),
  setClock: (draw) => ({
    round: draw.round(),
    endsAt: draw.one([`${draw.date()}T21:00:00Z`, null]),
  }),

  addQuickBattle: (draw) => ({ playerIds: draw.playerIds(2), scenario: draw.scenarioId() }),
  removeQuickBattle: (draw) => ({ battleId: draw.one(draw.campaign.quickBattles).id }),
  openDesk: (draw) => ({
    battleId: draw.anyBattle(notBegun).id,
    standIns: draw.maybe([[draw.name()], [draw.name(), draw.name()]], 80),
  }),
  takeStep: anyStep,
  takeBack(draw) {
    const { id, desk } = draw.anyBattle(hasDesk)
    const keep = Math.max((desk?.log.length ?? 0) - draw.int(1, 3), 0)
    return { battleId: id, keep: draw.chance(20) ? null : keep }
  },

  recordFates(draw) {
    const battle = draw.battle(isSettled)
    const units = seatsOf(battle).flatMap((seat) => rosterAt(draw.campaign, seat)?.units ?? [])
    const fateOf = ({ models }) =>
      draw.fields({
        lost: draw.figure(0, Math.min(models, 4), models),
        feats: draw.figure(0, 3, 100),
        status: draw.one(STATUSES),
        best: draw.chance(),
        dice: draw.times(3, () => draw.int(1, 6)),
      })
    const fates = draw.some(units, 2).map((unit) => [unit.id, fateOf(unit)])
    return { battleId: battle.id, fates: Object.fromEntries(fates) }
  },
  rollRecovery: (draw) => ({ battleId: draw.battle(hasFates).id }),
  clearAftermath: (draw) => ({ battleId: draw.battle(hasFates).id }),
  writeReport: (draw) => ({ battleId: draw.battle().id, report: draw.prose() }),
  rollOnTables(draw) {
    if (draw.chance(40)) return { rolls: [anyRollAtWill(draw)] }
    const owed = everyArmy(draw.campaign).flatMap((army) => army.owed)
    return { rolls: draw.some(owed, 3).map((roll) => ({ ...roll, dice: draw.maybe([6], 20) })) }
  },
  liftRoll: (draw) => ({ id: draw.one(draw.campaign.rolls).id, lifted: draw.chance(70) }),
  removeRoll: (draw) => ({ id: draw.one(draw.campaign.rolls).id }),
  letStand: (draw) => ({ key: draw.one(misfitsOf(draw.campaign)).key }),

  adjust: (draw) => ({ change: anyAdjustment(draw), reason: draw.prose() }),
  removeAdjustment(draw) {
    const { adjustments, rolls } = draw.campaign
    return { id: draw.referredTo(adjustments, rolls, ({ change }) => change.unitId).id }
  },
  reinforce(draw) {
    const player = draw.player()
    const { veterans } = armyAfter(draw.campaign, player)
    const { unit, full, strength } = draw.prefer(veterans, (it) => it.strength < it.full)
    return { playerId: player.id, unitId: unit.id, amount: draw.one([1, full - strength]) }
  },
  enterTracks: (draw) => ({ round: draw.round(), cells: draw.times(3, () => anyCell(draw)) }),
  recordReported: (draw) => ({
    games: [
      anySides(draw),
      [draw.playerIds(1), [{ name: `${draw.name()}!`, isGuest: draw.chance(50) }]],
    ].map((at) => ({
      round: draw.round() + draw.int(0, 1),
      at,
      result: draw.chance(70)
        ? { kind: 'scores', scores: [amount(draw), amount(draw)] }
        : { kind: 'winner', winner: null },
    })),
    cells: draw.campaign.tracks.slice(0, 1).map(({ id }) => ({
      round: draw.round(),
      player: draw.playerIds(1)[0],
      trackId: id,
      amount: 2,
    })),
  }),
  recordGame(draw) {
    const sides = draw.chance(25)
      ? [draw.playerIds(1), [{ guest: draw.name() + '?' }]]
      : anySides(draw)
    return {
      round: draw.maybe(draw.round()),
      sides,
      scores: [amount(draw), amount(draw)],
      date: draw.maybe(draw.date()),
      scenario: draw.maybe(draw.scenarioId(), 20),
    }
  },
  setGameDate: (draw) => ({ battleId: draw.battle().id, date: draw.one([null, draw.date()]) }),
  deleteGame: (draw) => ({ battleId: draw.battle(isSettled).id }),
  markAbsent: (draw) => ({ playerId: draw.playerIds(1)[0], absent: draw.chance() }),
  arrangeGames: (draw) => ({ arranged: [[draw.playerIds(1), draw.playerIds(1)]] }),
  setRoundOpen: (draw) => ({ round: draw.round(), open: draw.chance() }),
  announceRound: (draw) => ({
    round: draw.round() + draw.int(0, 1),
    changes: draw.fields({
      date: draw.date(),
      lastDay: draw.one([null, draw.date()]),
      host: draw.name(),
      notice: draw.prose(),
    }),
  }),
}
