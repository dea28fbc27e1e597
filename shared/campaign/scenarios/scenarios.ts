/** What the campaign needs to know of any scenario, published or custom. */
import type { ScenarioKind } from '../../battle/referees'
import { SCENARIO_RULE_SETS, type Condition, type ScenarioRuleSet } from '../../battle/rule-sets'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { asMessage, worded } from '../../core/wording'
import { customLayout, unmetNeed } from '../../rules/custom-scenario'
import { ORDINARY, type StoredScenario } from '../model/custom-scenarios'
import type { Settings } from '../model/settings'
import { blankScenario } from './our-scenarios'

type Rules = Pick<
  ScenarioRuleSet,
  | 'reference'
  | 'readsSteps'
  | 'asks'
  | 'assignedRoles'
  | 'pointWorth'
  | 'canRout'
  | 'emptyTable'
  | 'shortcoming'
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
  /** It has no roles, no change of budget and no referee's sheet. */
  nameOnly?: boolean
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
    pointWorth: 1,
    emptyTable: () => customLayout(script, script.pieces),
    shortcoming: (role, troops, names) => unmetNeed(script[role].needs, troops, names),
    conditions: script.conditions,
    script,
  }
}

/** The desk can still referee it, for its conditions and its losses, from a bare script. */
function fromName({
  id,
  name,
  briefing,
  retired,
}: Pick<StoredScenario, 'id' | 'name' | 'briefing' | 'retired'>): Scenario {
  const script = { ...blankScenario(name), id, briefing, retired, killPoints: 0, pieces: [] }
  return { ...fromCustom(script), assignedRoles: false, pointWorth: undefined, nameOnly: true }
}

const ORDINARY_BATTLE = fromName({
  id: ORDINARY,
  name: worded('Ordinary battle', 'Bataille ordinaire'),
  briefing: '',
})

const byId = memoized((scripts: StoredScenario[]) => {
  const own = scripts.map((script) => (script.nameOnly ? fromName(script) : fromCustom(script)))
  return new Map([ORDINARY_BATTLE, ...PUBLISHED_SCENARIOS, ...own].map((it) => [it.id, it]))
})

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

/** One that is only a name has no rules, but its club may have given it a briefing. */
export function hasTextToPrint({ nameOnly, script }: Scenario): boolean {
  return !nameOnly || Boolean(script?.briefing)
}

/** The scenarios that are not retired, plus the `chosen` one even if it is. */
export function scenariosOf({ scenarios }: WithCustomScenarios, chosen?: string): Scenario[] {
  return [...byId(scenarios).values()].filter(({ id, script }) => !script?.retired || id === chosen)
}

/** An ordinary battle is only drawn once it has been given a weight. */
export function weightInDraw({ scenarioWeights }: Settings, id: string): number {
  return scenarioWeights[id] ?? (id === ORDINARY ? 0 : 1)
}
