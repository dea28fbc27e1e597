/** A generator for each step of the desk. It is given the draw and the battle as it stands. */
import { RefereedBattle } from '../../../shared/battle/battle'
import { placedBattles } from '../../../shared/campaign/model/lookup'
import { isAtTheDesk } from '../../../shared/campaign/model/state-of-play'
import { LIMITS } from '../../../shared/core/limits'
import { range } from '../../../shared/core/lists'
import { ENDINGS } from '../../../shared/rules/encounter/options'
import { TERRAIN_METHODS } from '../../../shared/rules/encounter/procedures'
import { everyUnit, forceOf, ROLES, strengthLeft } from '../../../shared/rules/field'
import { THREATS } from '../../../shared/rules/morale/defensive-fire'
import { ACTIONS } from '../../../shared/rules/morale/procedures'
import { FORMATIONS } from '../../../shared/rules/morale/traits'
import { SCOUT_POSTS } from '../../../shared/rules/raid/state'

const RAID_ACTIONS = ['act', 'idle', 'walk', 'run', 'shoot', 'fight', 'evacuate', 'return']
const TRIES = 4

const nothing = () => ({})
const anyUnitId = (draw, { field }) => draw.one(everyUnit(field)).id
const onUnit = (draw, battle) => ({ unitId: anyUnitId(draw, battle) })
const leaderId = (draw, { field }) => draw.prefer(everyUnit(field), (unit) => unit.character).id

function loss(draw, { field }) {
  const unit = draw.prefer(everyUnit(field), ({ character }) => !character)
  return { unitId: unit.id, lost: draw.chance(10) ? strengthLeft(field, unit) : draw.int(1, 3) }
}

function effort(draw, battle) {
  return {
    ...onUnit(draw, battle),
    modifiers: draw.maybe(draw.some(['cover', 'flank', 'friendRouting'])),
    leaderId: draw.maybe(leaderId(draw, battle), 20),
    spend: draw.maybe({ generalId: leaderId(draw, battle), points: 1 }, 20),
  }
}

export const STEPS = {
  'battle.stop': nothing,
  'battle.close': (draw, { tally }) => ({
    scores: draw.one([tally.scores, [LIMITS.score, -LIMITS.score]]),
  }),

  'encounter.budget': nothing,
  'encounter.roles': nothing,
  'encounter.terrain': (draw) => ({
    method: draw.prefer(TERRAIN_METHODS, (method) => method === 'mutual'),
  }),
  'encounter.move': (draw) => ({
    role: draw.one(ROLES),
    pieceId: `piece-${draw.int(1, 2)}`,
    by: [draw.figure(-300, 200, 300), draw.one([0, 0.05, -20])],
  }),
  'encounter.command': nothing,
  'encounter.pick': onUnit,
  'encounter.deploy': nothing,
  'encounter.skirmish': nothing,
  'encounter.length': (draw) => ({
    ending: draw.prefer(ENDINGS, (ending) => ending === 'clock'),
    turns: draw.figure(1, 2, 100),
  }),
  'encounter.loss': loss,
  'encounter.endTurn': nothing,
  'encounter.reserve': nothing,
  'encounter.clock': nothing,

  'raid.camp': nothing,
  'raid.guard'(draw, { field }) {
    const { units } = forceOf(field, 'defender')
    const posts = { [draw.one(units).id]: draw.one(SCOUT_POSTS) }
    return { guardId: draw.one(units).id, posts }
  },
  'raid.authority': nothing,
  'raid.deploy': (draw) => ({ first: draw.one(ROLES) }),
  'raid.activate': (draw, battle) => ({
    ...onUnit(draw, battle),
    action: draw.one(RAID_ACTIONS),
    hit: draw.maybe(loss(draw, battle), 25),
    distanceCm: draw.figure(0, 100, 10_000),
    obstacle: draw.chance(),
    extraDie: draw.chance(),
  }),
  'raid.hit': loss,
  'raid.endTurn': nothing,

  'plain.begin': nothing,
  'plain.endTurn': nothing,
  'plain.loss': loss,
  'plain.score': (draw) => ({ role: draw.one(ROLES), objective: draw.int(0, 2) }),

  'night.moon': nothing,
  'night.morrslieb': nothing,
  'night.sight': nothing,
  'night.unitSight': (draw, battle) => ({
    ...onUnit(draw, battle),
    sum: draw.maybe(draw.int(1, 13)),
  }),
  'night.torches': onUnit,
  'night.light': onUnit,

  'morale.test': (draw, battle) => ({ ...effort(draw, battle), builtUp: draw.maybe(true) }),
  'morale.action': (draw, battle) => ({
    ...effort(draw, battle),
    action: draw.one(ACTIONS),
    threat: draw.one(THREATS),
  }),
  'morale.rally': (draw, battle) => ({
    ...onUnit(draw, battle),
    generalId: leaderId(draw, battle),
  }),
  'morale.formation': (draw, battle) => ({
    ...onUnit(draw, battle),
    formation: draw.one(FORMATIONS),
  }),
  'morale.melee': (draw, battle) => ({ ...onUnit(draw, battle), inMelee: draw.chance(30) }),
}

/** These would otherwise crowd out the steps that move a battle on. */
const SIDE_STEPS = /\.(loss|hit|action|formation|melee|light|torches)$/

function chooseMove(draw, refereed) {
  const moves = Object.entries(STEPS).flatMap(([step, inputFor]) =>
    range(TRIES).map(() => ({ step, input: inputFor(draw, refereed) })),
  )
  if (draw.chance(10)) return draw.one(moves)
  const mayStop = refereed.field.turn > 1 && draw.chance(30)
  const open = moves
    .filter(({ step }) => step !== 'battle.stop' || mayStop)
    .filter(({ step, input }) => refereed.plan(step, input).ok)
  const untried = open.filter(({ step }) => draw.untried.has(step) && step !== 'battle.stop')
  if (untried.length > 0) return draw.one(untried)
  return draw.prefer(open, ({ step }) => !SIDE_STEPS.test(step))
}

/** Most often a step that the battle allows, and among those one that has never been taken. */
export function anyStep(draw) {
  const open = placedBattles(draw.campaign).filter(({ battle }) => isAtTheDesk(battle))
  const { id, scenario, desk } = draw.prefer(open, (it) => it === open[0]).battle
  const move = chooseMove(draw, new RefereedBattle(scenario, desk))
  return { battleId: id, after: desk.log.length, ...move, dice: draw.maybe([draw.int(1, 6)], 15) }
}
