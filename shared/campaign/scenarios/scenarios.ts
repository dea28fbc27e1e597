/** What the campaign needs to know of any scenario, be it published or a script. */
import type { Condition, ScenarioKind, TraitName } from '../../battle/rule-sets'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { asMessage } from '../../core/wording'
import { ENCOUNTER_REFERENCE } from '../../rules/encounter/reference'
import { RAID_REFERENCE } from '../../rules/raid/reference'
import type { RuleReference } from '../../rules/reference'
import type { StoredScenario } from './library'

export interface Scenario {
  id: string
  /** The rules that referee it. */
  kind: ScenarioKind
  name: Message
  briefing: Message
  /** What its score is called. */
  score: Message
  credit?: Message
  reference: RuleReference
  /** What its rules ask of each unit, and of each side's commander. */
  traits: { unit: TraitName[]; leader: TraitName[] }
  /** Whether the organizer names the attacker; otherwise the players roll for it. */
  assignedRoles: boolean
  /** Where the scenario has its own rule, it replaces the campaign's margin to win. */
  marginToWin?: number
  /** Whether an army can rout, and then at best draw. */
  canRout?: boolean
  conditions: Condition[]
  script?: StoredScenario
}

function textsOf(
  id: ScenarioKind,
): Pick<Scenario, 'id' | 'kind' | 'name' | 'briefing' | 'score' | 'credit'> {
  const text = (part: string): Message => say(`scenario.${id}.${part}`)
  return {
    id,
    kind: id,
    name: text('name'),
    briefing: text('briefing'),
    score: text('score'),
    credit: text('credit'),
  }
}

export const PUBLISHED_SCENARIOS: Scenario[] = [
  {
    ...textsOf('encounter'),
    reference: ENCOUNTER_REFERENCE,
    traits: { unit: ['kind', 'skirmisher'], leader: ['command', 'aggression'] },
    assignedRoles: false,
    canRout: true,
    conditions: [],
  },
  {
    ...textsOf('night-raid'),
    reference: RAID_REFERENCE,
    traits: { unit: ['kind', 'rank', 'scout'], leader: ['authority'] },
    assignedRoles: true,
    marginToWin: 0,
    conditions: [],
  },
]

function fromScript(script: StoredScenario): Scenario {
  return {
    id: script.id,
    kind: 'plain',
    name: asMessage(script.name),
    briefing: asMessage(script.briefing),
    score: say('plain.score'),
    reference: { set: 'plain', rules: [] },
    traits: { unit: ['kind'], leader: [] },
    assignedRoles: true,
    marginToWin: 0,
    conditions: script.conditions,
    script,
  }
}

const byId = memoized(
  (scripts: StoredScenario[]) =>
    new Map([...PUBLISHED_SCENARIOS, ...scripts.map(fromScript)].map((it) => [it.id, it])),
)

interface WithLibrary {
  scenarios: StoredScenario[]
}

export function findScenario({ scenarios }: WithLibrary, id: string): Result<Scenario> {
  const scenario = byId(scenarios).get(id)
  return scenario ? ok(scenario) : refuse('library.gone')
}

/** For an id that the campaign itself holds. */
export function scenarioOf({ scenarios }: WithLibrary, id: string): Scenario {
  return present(byId(scenarios).get(id))
}

/** Those that are not retired, and the one that is `chosen` if it is. */
export function scenariosOf({ scenarios }: WithLibrary, chosen?: string): Scenario[] {
  return [...byId(scenarios).values()].filter(({ id, script }) => !script?.retired || id === chosen)
}
