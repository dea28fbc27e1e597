import type { Component } from 'vue'
import type { RefereedBattle } from '../battle/battle'
import type { Desk } from '../battle/desk'
import type { ScenarioKind } from '../battle/referees'
import type { Condition } from '../battle/rule-sets'
import type { Battle, Campaign } from '../campaign/model/schema'
import CustomSheet from './custom/CustomSheet.vue'
import EncounterSheet from './encounter/EncounterSheet.vue'
import MoraleMarkers from './morale/MoraleMarkers.vue'
import MoraleSheet from './morale/MoraleSheet.vue'
import NightMarkers from './night/NightMarkers.vue'
import NightSheet from './night/NightSheet.vue'
import RaidCards from './raid/RaidCards.vue'
import RaidSheet from './raid/RaidSheet.vue'

/** One table on its night: all that its sheets are made from. */
export interface Sitting {
  campaign: Campaign
  battle: Battle
  round: number
  muster: Desk
  refereed: RefereedBattle
}

/** Each takes the battle's `muster`, and a condition's tables take it `refereed` too. */
interface RuleSetSheets {
  /** What is used in play, worked out for the two armies. It goes on each table's sheet. */
  workedOut?: Component
  /** Cards and markers, which are gathered on pages of their own. */
  cutOuts?: Component
}

export const SCENARIO_SHEETS: Record<ScenarioKind, RuleSetSheets> = {
  encounter: { workedOut: EncounterSheet },
  'night-raid': { workedOut: RaidSheet, cutOuts: RaidCards },
  custom: { workedOut: CustomSheet },
}

export const CONDITION_SHEETS: Record<Condition, RuleSetSheets> = {
  night: { workedOut: NightSheet, cutOuts: NightMarkers },
  cover: {},
  morale: { workedOut: MoraleSheet, cutOuts: MoraleMarkers },
}
