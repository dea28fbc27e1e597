/** Under random rules, a season whose old result was corrected is the one in which it was entered rightly. */

import { expect, test } from 'vitest'
import { ArmyRecord } from '../../../shared/campaign/armies/army-record'
import { veteransOn } from '../../../shared/campaign/armies/muster'
import { owedBy } from '../../../shared/campaign/armies/owed-rolls'
import { isOfKind } from '../../../shared/campaign/progress/marks'
import { range } from '../../../shared/core/lists'
import { SIDES } from '../../../shared/core/pair'
import { seededRandom } from '../../../shared/dice/random'
import { Feud } from '../../support/feud'
import { anyRule, anyTerms } from '../../support/random/club-commands'
import { Draw } from '../../support/random/draw'
import {
  anyAction,
  anyRollAtWill,
  anyTable,
  VETERAN_COMMANDS,
} from '../../support/random/veteran-commands'

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee']
const ROUNDS = 3

function feudWithRandomRules(seed) {
  const random = seededRandom(seed)
  const settings = {
    recovery: random.pick(['all', 'share', 'none']),
    experience: seed % 2 === 0,
    supply: true,
  }
  const feud = new Feud({ ...settings, pairing: 'free', seed }, NAMES)
  const draw = () => new Draw(random, feud.campaign)
  for (const of of ['unit', 'army', 'player']) {
    feud.do({ type: 'addTrack', name: of, of })
    feud.do({
      type: 'setTrackTerms',
      trackId: feud.campaign.tracks.at(-1).id,
      fromRound: 1,
      terms: anyTerms(draw()),
    })
  }
  for (const of of ['unit', 'army']) {
    feud.try({ type: 'setTable', fromRound: 1, table: anyTable(draw(), of) })
    feud.try({ type: 'setAction', action: anyAction(draw(), of) })
  }
  for (const on of ['unit', 'unit', 'unit', 'game', 'game', 'round', 'veteran', 'list']) {
    feud.try({ type: 'setRule', fromRound: 1, rule: anyRule(draw(), on) })
  }
  const onAWin = { on: 'unit', if: { outcome: 'win' }, then: [{ add: 2, to: 'track-1' }] }
  feud.do({ type: 'setRule', fromRound: 1, rule: onAWin })
  return { feud, draw }
}

/** What happens in a round. Each command is made as the campaign then stands. */
function* evening(feud, draw, round) {
  for (const pair of [NAMES.slice(0, 2), NAMES.slice(2), ['Ann', draw().one(NAMES.slice(1))]]) {
    yield {
      type: 'recordGame',
      round,
      sides: pair.map((name) => [feud.id(name)]),
      scores: draw().one([
        [9, 1],
        [1, 9],
        [5, 5],
      ]),
    }
    const battle = feud.round.battles.at(-1)
    const units = SIDES.flatMap((side) => veteransOn(feud.campaign, battle, side, round))
    const fateOf = ({ strength }) =>
      draw().fields({ lost: draw().int(0, Math.min(strength, 4)), feats: 1, status: 'fled' })
    yield {
      type: 'recordFates',
      battleId: battle.id,
      fates: Object.fromEntries(
        draw()
          .some(units)
          .map((it) => [it.unit.id, fateOf(it)]),
      ),
    }
    for (const roll of owedBy(feud.campaign).rolls.slice(0, 4)) {
      yield { type: 'rollOnTables', rolls: [roll] }
    }
    for (const { armyId, unitId, kind } of owedBy(feud.campaign).choices.slice(0, 1)) {
      const { id: markId, name } =
        new ArmyRecord(feud.campaign, armyId).unit(unitId).marks.find((it) => isOfKind(it, kind)) ??
        {}
      yield {
        type: 'adjust',
        change: { kind: 'unmark', armyId, unitId, markId, name, chosen: true },
      }
    }
    yield { type: 'rollOnTables', rolls: [anyRollAtWill(draw())] }
    if (feud.campaign.actions.length > 0) {
      yield { type: 'takeAction', ...VETERAN_COMMANDS.takeAction(draw()) }
    }
  }
  yield {
    type: 'editUnits',
    playerId: feud.id('Ann'),
    unitIds: [feud.unit('Ann', 'Ann’s foot').id],
    changes: { models: 20 + round },
  }
}

function figuresOf(feud) {
  const armyAt = (name, round) => {
    const { army, veterans } = feud.army(name, round)
    const units = veterans.map(({ strength, absence, marks, tracks }) => [
      strength,
      absence,
      marks.map((it) => it.name),
      tracks.map((it) => it.value),
    ])
    return [
      units,
      army.unit().marks.map((it) => it.name),
      army.entries.map(({ trackId, balance }) => [trackId, balance]),
    ]
  }
  return range(ROUNDS).map((at) => [
    feud.standings(at + 1).map(({ player, points }) => [player.name, points]),
    NAMES.map((name) => armyAt(name, at + 1)),
  ])
}

/** The dice and the choices stay as they were, so a roll is replayed with its own. */
function withItsDice(command, { rolls }) {
  if (command.type !== 'rollOnTables' || command.rolls[0].pick !== undefined) return command
  return { ...command, rolls: [{ ...command.rolls[0], dice: rolls.at(-1).dice }] }
}

const FIRST_GAME = { right: [9, 1], wrong: [1, 9] }

test.each(range(16))(
  'a wrong result and wrong fates, once corrected, leave no trace (seed %i)',
  (seed) => {
    const { feud: right, draw } = feudWithRandomRules(seed)
    const { feud: corrected } = feudWithRandomRules(seed)
    let isFirst = true
    for (let round = 1; round <= ROUNDS; round++) {
      for (const drawn of evening(right, draw, round)) {
        const [before, command] = [
          right.ledger,
          isFirst ? { ...drawn, scores: FIRST_GAME.right } : drawn,
        ]
        if (!right.try(command).ok) continue
        const replayed = isFirst
          ? { ...drawn, scores: FIRST_GAME.wrong }
          : withItsDice(command, right.campaign)
        // What the wrong result makes impossible, such as a roll that is not owed, happens in neither.
        if (!corrected.try(replayed).ok) right.ledger = before
        isFirst = false
      }
    }
    const { id: battleId, fates } = right.campaign.rounds[0].battles[0]
    const withEach = (change) => ({
      type: 'recordFates',
      battleId,
      fates: Object.fromEntries(Object.entries(fates).map(([id, fate]) => [id, change(fate)])),
    })
    corrected.do(withEach(() => ({ lost: 0, feats: 3, status: 'fled' })))
    expect(figuresOf(corrected)).not.toEqual(figuresOf(right))
    corrected.do(
      withEach(({ lost, feats = 0, fled }) => ({ lost, feats, status: fled ? 'fled' : 'fought' })),
    )
    corrected.correct(1, FIRST_GAME.right)
    expect(figuresOf(corrected)).toEqual(figuresOf(right))
  },
)
