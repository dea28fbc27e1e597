import type { Component } from 'vue'
import type { ScenarioId } from '../campaign/scenarios/scenarios'
import EncounterSheet from './encounter/EncounterSheet.vue'
import RaidCards from './raid/RaidCards.vue'
import RaidSheet from './raid/RaidSheet.vue'

/** Each takes the battle's `muster`. */
interface ScenarioSheets {
  /** Follows the rules: their tables, worked out for the two armies. */
  workedOut: Component
  /** On a page of its own, since it meets scissors. */
  cutOuts?: Component
}

export const SCENARIO_SHEETS: Record<ScenarioId, ScenarioSheets> = {
  encounter: { workedOut: EncounterSheet },
  'night-raid': { workedOut: RaidSheet, cutOuts: RaidCards },
}
