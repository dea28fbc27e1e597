/** How the window shows each rule set. The panels are loaded with the desk, not at launch. */
import { Flag, Moon, Trees } from '@lucide/vue'
import { defineAsyncComponent, type Component } from 'vue'
import type { ScenarioKind } from '../../shared/battle/referees'
import type { Condition } from '../../shared/battle/rule-sets'

export const SCENARIO_PANELS: Record<ScenarioKind, Component> = {
  encounter: defineAsyncComponent(() => import('./encounter/EncounterPanel.vue')),
  'night-raid': defineAsyncComponent(() => import('./raid/RaidPanel.vue')),
  custom: defineAsyncComponent(() => import('./custom/CustomPanel.vue')),
}

interface ConditionPanel {
  icon: Component
  panel: Component
  /** A wide panel takes the whole desk, and keeps its place on screen from step to step. */
  wide?: boolean
  /** The panel is not rebuilt at each step, so that what one player types outlives the other's step. */
  keepsTyping?: boolean
}

export const CONDITION_PANELS: Record<Condition, ConditionPanel> = {
  night: {
    icon: Moon,
    panel: defineAsyncComponent(() => import('./night/NightPanel.vue')),
    keepsTyping: true,
  },
  cover: {
    icon: Trees,
    panel: defineAsyncComponent(() => import('./cover/CoverPanel.vue')),
    wide: true,
  },
  morale: {
    icon: Flag,
    panel: defineAsyncComponent(() => import('./morale/MoralePanel.vue')),
    wide: true,
  },
}
