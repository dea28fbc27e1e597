/** The steps that end any battle, whatever its scenario. */
import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { say } from '../core/message'
import type { Pair } from '../core/pair'
import type { Field } from '../rules/field'
import { NO_INPUT, playHasBegun, stepsFor, type Tally } from '../rules/step'

export interface Closing {
  stopped: boolean
  /** The scores that the referee signed, which may differ from the tally. */
  signed?: Pair<number>
}

const step = stepsFor<{ state: Closing; field: Field; tally: Tally }>()
const score = z.number().min(-LIMITS.score).max(LIMITS.score)

const stop = step({
  input: NO_INPUT,
  due: (now) => playHasBegun(now) && !now.tally.ending,
  apply({ state }) {
    state.stopped = true
    return []
  },
})

const close = step({
  input: z.object({ scores: z.tuple([score, score]) }),
  due: ({ tally }) => tally.ending !== undefined,
  apply({ state, field: { forces } }, { input: { scores } }) {
    state.signed = scores
    const names = { first: forces[0].names, second: forces[1].names }
    const result = say('result.scores', { ...names, firstScore: scores[0], secondScore: scores[1] })
    return [say('account.closed', { result })]
  },
})

export const CLOSING_STEPS = { 'battle.stop': stop, 'battle.close': close }
