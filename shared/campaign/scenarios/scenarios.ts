/** What the campaign needs to know of any scenario, published or custom. */
import type { ScenarioKind } from '../../battle/referees'
import { SCENARIO_RULE_SETS, type Condition, type ScenarioRuleSet } from '../../battle/rule-sets'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { asMessage } from '../../core/wording'
import { customLayout, unmetNeed } from '../../rules/custom-scenario'
import type { StoredScenario } from '../model/custom-scenarios'

type Rules = Pick<
  ScenarioRuleSet,
  'reference' | 'asks' | 'assignedRoles' | 'marginToWin' | 'canRout' | 'emptyTable' | 'shortcoming'
>

export interface Scenario extends Rules {
  id: string
  /** The rules that referee it. */
  kind: ScenarioKind
  name: Message
  briefing: Message
  /** What its score is called. */
  score: Message
  credit?: Message
  conditions: Condition[]
  script?: StoredScenario
}

export const PUBLISHED_SCENARIOS = SCENARIO_RULE_SETS.map((definition): Scenario => {
  const text = (part: string): Message => say(`scenario.${definition.id}.${part}`)
  return {
    ...definition,
    kind: definition.id,
    name: text('name'),
    briefing: text('briefing'),
    score: text('score'),
    credit: text('credit'),
    conditions: [],
  }
})

function fromCustom(script: StoredScenario): Scenario {
  return {
    id: script.id,
    kind: 'custom',
    name: asMessage(script.name),
    briefing: asMessage(script.briefing),
    score: say('plain.score'),
    reference: { set: 'plain', rules: [] },
    asks: { unit: ['kind'], leader: [] },
    assignedRoles: true,
    marginToWin: 0,
    emptyTable: () => customLayout(script, script.pieces),
    shortcoming: (role, troops, names) => unmetNeed(script[role].needs, troops, names),
    conditions: script.conditions,
    script,
  }
}

const byId = memoized(
  (scripts: StoredScenario[]) =>
    new Map([...PUBLISHED_SCENARIOS, ...scripts.map(fromCustom)].map((it) => [it.id, it])),
)

interface WithCustomScenarios {
  scenarios: StoredScenario[]
}

export function findScenario({ scenarios }: WithCustomScenarios, id: string): Result<Scenario> {
  const scenario = byId(scenarios).get(id)
  return scenario ? ok(scenario) : refuse('library.gone')
}

/** Finds a scenario by an id stored in the campaign, which is known to exist. */
export function scenarioOf({ scenarios }: WithCustomScenarios, id: string): Scenario {
  return present(byId(scenarios).get(id))
}

/** The scenarios that are not retired, plus the `chosen` one even if it is. */
export function scenariosOf({ scenarios }: WithCustomScenarios, chosen?: string): Scenario[] {
  return [...byId(scenarios).values()].filter(({ id, script }) => !script?.retired || id === chosen)
}
