import type { z } from 'zod'
import { isSameJson } from '../core/json'
import { say, type Message } from '../core/message'
import { bySide } from '../core/pair'
import { ok, refuse, type Result } from '../core/result'
import { seededRandom } from '../dice/random'
import { resolve, rollWith, type Resolved, type Throw } from '../dice/resolve'
import type { Field, FieldUnit, Lots } from '../rules/field'
import type { Plan, RuleSet, ScenarioRules, Situation, Tally } from '../rules/step'
import type { Misplacement, TableLayout } from '../table/layout'
import type { Piece } from '../table/pieces'
import { CLOSING_STEPS, type Closing } from './closing-steps'
import { forceToldApart, withDefaults, type Desk, type LogEntry, type StoredDesk } from './desk'
import { CONDITION_RULES, SCENARIO_RULES, type ScenarioKind, type Steps } from './referees'
import { measureOf, type Condition, type RuleOptions, type Traits } from './rule-sets'

type EveryStep = Steps & typeof CLOSING_STEPS

/** A step by name, with its input. */
export type Move = {
  [Name in keyof EveryStep]: { step: Name; input: z.input<EveryStep[Name]['input']> }
}[keyof EveryStep]

/** One step of the log, as it is read out. */
export interface Passage {
  throws: Throw[]
  told: Message[]
}

/** The type of the state is erased, since a rule set is only ever handed the state that it started. */
type AnyRules = RuleSet<unknown, Traits, RuleOptions>
type AnyScenario = ScenarioRules<unknown, Traits, RuleOptions>

export function scenarioRulesOf(scenarioId: string, { script }: StoredDesk): AnyScenario {
  return SCENARIO_RULES[script ? 'custom' : (scenarioId as ScenarioKind)] as AnyScenario
}

/** A battle as its log leaves it. Nothing is stored of this: it is replayed each time. */
export class RefereedBattle {
  readonly desk: Desk
  readonly field: Field<Traits>
  readonly account: Passage[] = []
  /** Why the log's next step does not replay, as after an edit by hand. It is kept all the same. */
  readonly misfit: Message | undefined
  readonly #scenario: AnyScenario
  readonly #conditions: Condition[]
  readonly #states = new Map<AnyRules, unknown>()
  readonly #closing: Closing = { stopped: false }

  constructor(scenarioId: string, stored: StoredDesk, lots: Lots = {}) {
    const desk = (this.desk = withDefaults(stored))
    const { seed, day, attacker, edition = 1, budgetsRolled = false } = desk
    // A scenario may change a side's budget, and the desk must stay as it was opened.
    const forces = bySide((side) => forceToldApart(desk, side))
    this.field = {
      seed,
      lots: { ...lots },
      day,
      attacker,
      forces,
      firstPlayer: 'attacker',
      rolesKnown: true,
      turn: 0,
      measure: measureOf(desk.conditions),
      losses: {},
      departed: [],
      waiting: [],
      budgetsRolled,
      edition,
    }
    this.#scenario = scenarioRulesOf(scenarioId, desk)
    const options = { ...desk.options, script: desk.script }
    const conditions = desk.conditions.map((condition) => CONDITION_RULES[condition] as AnyRules)
    for (const rules of [this.#scenario, ...conditions]) {
      this.#states.set(rules, rules.start(this.field, options))
    }
    this.#conditions = desk.conditions
    this.misfit = this.#replay(desk.log)
  }

  /** The condition whose step must come before the scenario goes on. */
  get heldUpBy(): Condition | undefined {
    if (this.tally.ending) return undefined
    return this.#conditions.find((condition) => {
      const rules = CONDITION_RULES[condition] as AnyRules
      return rules.holdsUp?.(this.under(rules))
    })
  }

  get tally(): Tally {
    const tally = this.#scenario.tally(this.under(this.#scenario))
    return this.#closing.stopped ? { ...tally, ending: say('ending.stopped') } : tally
  }

  get awaitsLargerArmy(): boolean {
    return this.#scenario.awaitsLargerArmy?.(this.under(this.#scenario)) ?? false
  }

  get turnName(): Message {
    return this.#scenario.turnName(this.under(this.#scenario))
  }

  get signedScores(): Closing['signed'] {
    return this.#closing.signed
  }

  get drawnTerrain(): Piece[] {
    return this.#scenario.drawnTerrain?.(this.under(this.#scenario)) ?? []
  }

  layoutWith(pieces: Piece[]): TableLayout {
    return this.#scenario.layout(this.under(this.#scenario), pieces)
  }

  misplacedOn(layout: TableLayout): Misplacement[] {
    return this.#scenario.misplacedOn(layout)
  }

  /** The battle as one of its rule sets sees it. */
  under<State>(
    rules: RuleSet<State, Traits, RuleOptions & Pick<Desk, 'script'>>,
  ): Situation<State, Traits> {
    return { state: this.#states.get(rules) as State, field: this.field }
  }

  marksOn(unit: FieldUnit<Traits>): Message[] {
    return [...this.#states.keys()].flatMap((rules) => rules.marksOn(this.under(rules), unit))
  }

  /** Checks a step, and gives its roll. It changes nothing, so the window may ask for odds. */
  plan(step: string, input: unknown): Result<Plan> {
    if (this.signedScores) return refuse('step.closed')
    if (Object.hasOwn(CLOSING_STEPS, step)) {
      const now = { state: this.#closing, field: this.field, tally: this.tally }
      return CLOSING_STEPS[step as keyof typeof CLOSING_STEPS].plan(now, input)
    }
    const rules = [...this.#states.keys()].find(({ steps }) => Object.hasOwn(steps, step))
    const isLoss = step === this.#scenario.usualSteps.loss
    const waits = rules === this.#scenario ? !isLoss && this.heldUpBy : this.tally.ending
    const isTooLate = this.#closing.stopped && !this.#scenario.lastSteps.includes(step)
    if (!rules || waits || isTooLate) return refuse('step.outOfTurn')
    return rules.steps[step]?.plan(this.under(rules), input) ?? refuse('step.outOfTurn')
  }

  /** Takes a step with the dice from the table, or with none rolls them from the seed. */
  take(step: string, input: unknown, dice: number[] | undefined): Result<LogEntry> {
    const plan = this.plan(step, input)
    if (!plan.ok) return plan
    const { roll } = plan.value
    const labels = [this.field.seed, 'step', this.account.length]
    const resolved = dice ? resolve(roll, dice) : ok(rollWith(roll, seededRandom(...labels)))
    if (!resolved.ok) return resolved
    this.#apply(plan.value, resolved.value)
    const { dice: thrown, outcome } = resolved.value
    return ok({ step, input: plan.value.input, dice: thrown, outcome })
  }

  #apply(plan: Plan, { outcome, throws }: Resolved<unknown>): void {
    const wasOver = this.tally.ending !== undefined
    const told = plan.apply(outcome, throws)
    if (this.field.edition > 1) {
      this.field.waiting = this.#scenario.waiting?.(this.under(this.#scenario)) ?? []
    }
    const { ending } = this.tally
    if (!ending) told.push(...this.#follow())
    this.account.push({ throws, told: ending && !wasOver ? [...told, ending] : told })
  }

  #follow(): Message[] {
    return [...this.#states.keys()].flatMap((rules) => rules.follow?.(this.under(rules)) ?? [])
  }

  #replay(log: LogEntry[]): Message | undefined {
    for (const entry of log) {
      const taken = this.#retake(entry)
      if (!taken.ok) {
        return say('step.misfit', { number: this.account.length + 1, cause: taken.refusal })
      }
    }
    return undefined
  }

  /** A step whose dice now give another outcome is not applied, since it would rewrite the battle. */
  #retake({ step, input, dice, outcome }: LogEntry): Result<undefined> {
    const plan = this.plan(step, input)
    if (!plan.ok) return plan
    const resolved = resolve(plan.value.roll, dice)
    if (!resolved.ok) return resolved
    if (!isSameJson(resolved.value.outcome, outcome)) return refuse('step.otherOutcome')
    this.#apply(plan.value, resolved.value)
    return ok(undefined)
  }
}
