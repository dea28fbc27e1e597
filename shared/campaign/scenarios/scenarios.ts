import type { TraitName } from '../../battle/rule-sets'
import { ENCOUNTER_REFERENCE } from '../../rules/encounter/reference'
import { RAID_REFERENCE } from '../../rules/raid/reference'
import type { RuleReference } from '../../rules/reference'

export const SCENARIO_IDS = ['encounter', 'night-raid'] as const
export type ScenarioId = (typeof SCENARIO_IDS)[number]

interface Scenario {
  reference: RuleReference
  /** What its rules ask of each unit, and of each side's commander. */
  traits: { unit: TraitName[]; leader: TraitName[] }
  /** Whether the organizer names the attacker; otherwise the players roll for it. */
  assignedRoles: boolean
  /** Where the scenario has its own rule, it replaces the campaign's margin to win. */
  marginToWin?: number
  /** Whether an army can rout, and then at best draw. */
  canRout?: boolean
}

export const SCENARIOS: Record<ScenarioId, Scenario> = {
  encounter: {
    reference: ENCOUNTER_REFERENCE,
    traits: { unit: ['kind', 'skirmisher'], leader: ['command', 'aggression'] },
    assignedRoles: false,
    canRout: true,
  },
  'night-raid': {
    reference: RAID_REFERENCE,
    traits: { unit: ['kind', 'rank', 'scout'], leader: ['authority'] },
    assignedRoles: true,
    marginToWin: 0,
  },
}
