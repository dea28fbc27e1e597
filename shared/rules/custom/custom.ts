/** Referees any custom scenario: the turns, the losses and the objectives scored. */
import { z } from 'zod'
import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { bySide, opposite } from '../../core/pair'
import { present } from '../../core/result'
import { piecesOffTheTable } from '../../table/layout'
import { customLayout, mayScore, type CustomScenario } from '../custom-scenario'
import {
  casualtiesSchema,
  forceOf,
  inflict,
  lossFault,
  otherRole,
  roleOfSide,
  ROLES,
  survivors,
} from '../field'
import type { Role } from '../field'
import {
  NO_INPUT,
  playHasBegun,
  stepsFor,
  type ScenarioRules,
  type Situation,
  type Tally,
} from '../step'

export interface CustomState {
  script: CustomScenario
  active: Role
  playedOut: boolean
  /** For each role, the index in the custom scenario of each objective scored. */
  scored: Record<Role, number[]>
}
export type CustomBattle = Situation<CustomState, unknown>

export function timesScored({ state }: CustomBattle, role: Role, objective: number): number {
  return state.scored[role].filter((each) => each === objective).length
}

function endingOf({ state, field }: CustomBattle): Message | undefined {
  const wiped = field.forces.find((force) => survivors(field, force).length === 0)
  if (wiped) return say('ending.noUnits', { names: wiped.names })
  return state.playedOut ? say('ending.turns', { count: field.turn }) : undefined
}

function tally(now: CustomBattle): Tally {
  const { state, field } = now
  const { objectives, killPoints } = state.script
  const earned = bySide((side) => {
    const enemy = field.forces[opposite(side)]
    const scored = state.scored[roleOfSide(field, side)]
    return {
      objectives: sum(scored.map((at) => objectives[at]?.points ?? 0)),
      kills: killPoints * (enemy.units.length - survivors(field, enemy).length),
    }
  })
  return {
    scores: bySide((side) => earned[side].objectives + earned[side].kills),
    reckoning: bySide((side) => say('plain.reckoning', earned[side])),
    routed: [],
    ending: endingOf(now),
  }
}

function turnName({ state, field }: CustomBattle): Message {
  const { names } = forceOf(field, state.active)
  return say('plain.turn', { turn: field.turn, turns: state.script.turns, names })
}

const step = stepsFor<CustomBattle>()

const begin = step({
  input: NO_INPUT,
  due: (now) => !playHasBegun(now),
  apply(now) {
    now.field.turn = 1
    return [say('plain.deployed'), say('plain.opens', { turn: turnName(now) })]
  },
})

const endTurn = step({
  input: NO_INPUT,
  due: (now) => playHasBegun(now) && !endingOf(now),
  apply(now) {
    const { state, field } = now
    const ended = say('plain.turnEnds', { names: forceOf(field, state.active).names })
    const closesTurn = state.active !== state.script.firstTurn
    state.playedOut = closesTurn && field.turn >= state.script.turns
    if (state.playedOut) return [ended]
    if (closesTurn) field.turn += 1
    state.active = otherRole(state.active)
    return [ended, say('plain.opens', { turn: turnName(now) })]
  },
})

const loss = step({
  input: casualtiesSchema,
  due: playHasBegun,
  fault: ({ field }, input) => lossFault(field, input),
  apply: ({ field }, { input }) => [inflict(field, input)],
})

/** Scores an objective. Allowed after the last turn too, for those counted at the end. */
const score = step({
  input: z.object({ role: z.enum(ROLES), objective: z.int().min(0) }),
  due: playHasBegun,
  fault(now, { role, objective: at }) {
    const objective = now.state.script.objectives[at]
    if (!objective || !mayScore(role, objective)) return say('plain.notTheirs')
    const { text, times: count } = objective
    return timesScored(now, role, at) < count ? undefined : say('plain.spent', { text, count })
  },
  apply({ state, field }, { input: { role, objective } }) {
    state.scored[role].push(objective)
    const { text, points } = present(state.script.objectives[objective])
    return [say('plain.scored', { names: forceOf(field, role).names, text, count: points })]
  },
})

export const CUSTOM = {
  start(field, options): CustomState {
    const script = present(options.script)
    field.firstPlayer = script.firstTurn
    return {
      script,
      active: script.firstTurn,
      playedOut: false,
      scored: { attacker: [], defender: [] },
    }
  },
  steps: {
    'plain.begin': begin,
    'plain.endTurn': endTurn,
    'plain.loss': loss,
    'plain.score': score,
  },
  procedures: {},
  marksOn: (_, { general }) => (general ? [say('roster.general')] : []),
  tally,
  turnName,
  layout: ({ state }, pieces) => customLayout(state.script, pieces),
  misplacedOn: piecesOffTheTable,
  drawnTerrain: ({ state }) => state.script.pieces,
  lastSteps: ['plain.loss', 'plain.score'],
  usualSteps: { loss: 'plain.loss', endTurn: 'plain.endTurn' } as const,
} satisfies ScenarioRules<CustomState, unknown, { script?: CustomScenario }>
