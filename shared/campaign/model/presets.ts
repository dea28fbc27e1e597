/** The shapes that a new campaign can start from. Each only sets what can be changed later. */
import type { Settings } from './settings'

export const PRESETS = ['league', 'escalation', 'attrition', 'conquest', 'story'] as const
export type Preset = (typeof PRESETS)[number]

export interface Shape {
  rounds: number
  settings: Partial<Settings>
  /** How many regions its map has. */
  regions?: number
  story?: boolean
}

export const SHAPES: Record<Preset, Shape> = {
  league: { rounds: 5, settings: {} },
  escalation: {
    rounds: 7,
    settings: { budget: 500, budgetGrowth: 250, experience: true, scenarioWay: 'draw' },
  },
  attrition: {
    rounds: 6,
    settings: {
      recovery: 'share',
      supply: true,
      underdog: true,
      balanceTeams: true,
      scenarioWay: 'trailer',
    },
  },
  conquest: {
    rounds: 8,
    regions: 14,
    settings: { territories: true, territoriesToWin: 5, scenarioWay: 'territory' },
  },
  story: { rounds: 5, story: true, settings: { balanceTeams: true, scenarioWay: 'story' } },
}
