import { ENCOUNTER_REFERENCE } from '../../rules/encounter/reference'
import { RAID_REFERENCE } from '../../rules/raid/reference'
import type { RuleReference } from '../../rules/reference'

export const SCENARIO_IDS = ['encounter', 'night-raid'] as const
export type ScenarioId = (typeof SCENARIO_IDS)[number]

interface Scenario {
  reference: RuleReference
  /** Whether the organizer names the attacker; otherwise the players roll for it. */
  assignedRoles: boolean
  /** Where the scenario has its own rule, it replaces the campaign's margin to win. */
  marginToWin?: number
}

export const SCENARIOS: Record<ScenarioId, Scenario> = {
  encounter: { reference: ENCOUNTER_REFERENCE, assignedRoles: false },
  'night-raid': { reference: RAID_REFERENCE, assignedRoles: true, marginToWin: 0 },
}
