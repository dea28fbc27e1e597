/** The steps and procedures of each rule set, which only a battle or a question needs. */
import { COVER } from '../rules/cover/cover'
import { CUSTOM } from '../rules/custom/custom'
import { ENCOUNTER } from '../rules/encounter/encounter'
import { MORALE } from '../rules/morale/morale'
import { NIGHT } from '../rules/night/night'
import { RAID } from '../rules/raid/raid'
import { merged, type Merged } from './merged'
import type { Condition, PublishedScenarioId } from './rule-sets'

/** Every scenario that an organizer writes is refereed by the same rules. */
export type ScenarioKind = PublishedScenarioId | 'custom'

export const SCENARIO_RULES = {
  'night-raid': RAID,
  encounter: ENCOUNTER,
  custom: CUSTOM,
} satisfies Record<ScenarioKind, unknown>

export const CONDITION_RULES = {
  night: NIGHT,
  cover: COVER,
  morale: MORALE,
} satisfies Record<Condition, unknown>

const REFEREES = [...Object.values(SCENARIO_RULES), ...Object.values(CONDITION_RULES)]

export type Steps = Merged<(typeof REFEREES)[number]['steps']>

export const PROCEDURES = merged(REFEREES.map(({ procedures }) => procedures))
