import type { Component } from 'vue'
import type { Condition } from '../battle/rule-sets'
import type { ScenarioId } from '../campaign/scenarios/scenarios'
import EncounterSheet from './encounter/EncounterSheet.vue'
import NightMarkers from './night/NightMarkers.vue'
import NightSheet from './night/NightSheet.vue'
import RaidCards from './raid/RaidCards.vue'
import RaidSheet from './raid/RaidSheet.vue'

/** Each takes the battle's `muster`, and a condition's tables take it `refereed` too. */
interface RuleSetSheets {
  /** Follows the rules: their tables, worked out for the two armies. */
  workedOut: Component
  /** Comes last, after the slip, since both meet scissors. */
  cutOuts?: Component
}

export const SCENARIO_SHEETS: Record<ScenarioId, RuleSetSheets> = {
  encounter: { workedOut: EncounterSheet },
  'night-raid': { workedOut: RaidSheet, cutOuts: RaidCards },
}

export const CONDITION_SHEETS: Record<Condition, RuleSetSheets> = {
  night: { workedOut: NightSheet, cutOuts: NightMarkers },
}
