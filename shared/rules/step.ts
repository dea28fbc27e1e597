/** What a rule set gives the desk: a state of its own, and the steps that move it on. */
import { z } from 'zod'
import type { Message } from '../core/message'
import type { Pair, SideIndex } from '../core/pair'
import { ok, refuse, type Result } from '../core/result'
import { validate, type AnySchema } from '../core/validate'
import { withinLimits, type Throw } from '../dice/resolve'
import { certain, type Roll } from '../dice/roll'
import type { Point } from '../table/geometry'
import type { Misplacement, TableLayout } from '../table/layout'
import type { Piece } from '../table/pieces'
import type { Field, FieldUnit } from './field'
import type { Procedure } from './procedure'

/** A step changes these in place: they are rebuilt from the log each time, and belong to nobody else. */
export interface Situation<State, Traits> {
  state: State
  field: Field<Traits>
}

/** A step that may be taken now, short only of its dice. */
export interface Plan {
  /** The input as the step read it, with its defaults and no other field. The log keeps this. */
  input: unknown
  roll: Roll<unknown>
  /** A few words for an outcome, under which the odds are shown. Without it, none are. */
  headline?: (outcome: unknown) => Message | undefined
  /** Changes the battle, and tells what happened with its arithmetic. */
  apply(outcome: unknown, throws: Throw[]): Message[]
}

export interface Step<Now, Input = unknown> {
  input: AnySchema<unknown, Input>
  plan(now: Now, input: unknown): Result<Plan>
}

interface StepDefinition<Now, Schema extends AnySchema, Outcome> {
  input: Schema
  due(now: Now): boolean
  fault?(now: Now, input: z.output<Schema>): Message | undefined
  roll?(now: Now, input: z.output<Schema>): Roll<Outcome>
  headline?(now: Now, outcome: Outcome): Message | undefined
  apply(now: Now, done: { input: z.output<Schema>; outcome: Outcome; throws: Throw[] }): Message[]
}

type DefineStep<Now> = <Schema extends AnySchema, Outcome = null>(
  definition: StepDefinition<Now, Schema, Outcome>,
) => Step<Now, z.input<Schema>>

/** Gives the function with which one rule set defines its steps. */
export function stepsFor<Now>(): DefineStep<Now> {
  return <Schema extends AnySchema, Outcome>(step: StepDefinition<Now, Schema, Outcome>) => ({
    input: step.input as AnySchema<unknown, z.input<Schema>>,
    plan(now, raw) {
      if (!step.due(now)) return refuse('step.outOfTurn')
      const parsed = validate(step.input, raw)
      if (!parsed.ok) return parsed
      const input = parsed.value
      const fault = step.fault?.(now, input)
      if (fault) return { ok: false, refusal: fault }
      const roll = withinLimits<unknown>(step.roll?.(now, input) ?? certain(null))
      if (!roll.ok) return roll
      return ok({
        input,
        roll: roll.value,
        headline: step.headline && ((outcome) => step.headline?.(now, outcome as Outcome)),
        apply: (outcome, throws) => step.apply(now, { input, outcome: outcome as Outcome, throws }),
      })
    },
  })
}

/** The input of a step that asks for nothing. */
export const NO_INPUT = z.object({})

/** Whether the first turn has begun. It stays true once the battle is over. */
export function playHasBegun({ field }: { field: Field }): boolean {
  return field.turn > 0
}

/** How a battle stands by its scenario's own count. */
export interface Tally {
  scores: Pair<number>
  /** The sums behind the scores, by side. */
  reckoning: Pair<Message>
  /** A routed army can at best draw. */
  routed: SideIndex[]
  /** Why the battle is over, once it is. */
  ending?: Message
}

export interface RuleSet<State, Traits, Options> {
  start(field: Field<Traits>, options: Options): State
  steps: Record<string, Step<Situation<State, Traits>>>
  /** Its rolls, as `bivouac rules` offers them outside any battle. */
  procedures: Record<string, Procedure>
  /** A word or two beside a unit's name, such as "guard". */
  marksOn(now: Situation<State, Traits>, unit: FieldUnit<Traits>): Message[]
  /** Takes note of any rule set's step, as of a loss or a new turn, and tells what comes of it. */
  follow?(now: Situation<State, Traits>): Message[]
  /** Whether the scenario must wait for one of this condition's steps. */
  holdsUp?(now: Situation<State, Traits>): boolean
}

export interface ScenarioRules<State, Traits, Options> extends RuleSet<State, Traits, Options> {
  tally(now: Situation<State, Traits>): Tally
  /** Whose turn it is. */
  turnName(now: Situation<State, Traits>): Message
  /** Its table and zones, under some terrain. */
  layout(now: Situation<State, Traits>, pieces: Piece[]): TableLayout
  misplacedOn(layout: TableLayout): Misplacement[]
  /** The terrain of a table that nobody has laid out. */
  drawnTerrain?(now: Situation<State, Traits>): Piece[]
  /** The piece that one of its steps moves on the board, if it moves one. */
  pieceMovedBy?(step: string, input: unknown): { pieceId: string; by: Point } | undefined
  /** The units that have yet to come on. The conditions leave them out. */
  waiting?(now: Situation<State, Traits>): string[]
  /** Whether a side has just been given a larger budget, and may still bring an army to match. */
  awaitsLargerArmy?(now: Situation<State, Traits>): boolean
  /** The steps that stay open once the referee has stopped the battle, for its last losses and scores. */
  lastSteps: string[]
  /** Its steps that a condition's panel may offer too. A loss is never held up. */
  usualSteps: { loss: string; endTurn: string }
}
