/** The board of a battle, or the free one, on its table. */
import { RefereedBattle } from '../battle/battle'
import { encounterLayout } from '../rules/encounter/layout'
import { scriptLayout } from '../rules/custom-scenario'
import { raidLayout } from '../rules/raid/layout'
import type { Board, TableSize } from '../table/board'
import { piecesOffTheTable, type Misplacement, type TableLayout } from '../table/layout'
import type { Piece } from '../table/pieces'
import type { PlacedBattle } from './lookup'
import { musterFor } from './muster'
import type { Scenario } from './scenarios/scenarios'
import type { Campaign } from './schema'
import type { Settings } from './settings'

/** A table before its terrain, and what its scenario asks of that terrain. */
export interface Ground {
  layoutWith(pieces: Piece[]): TableLayout
  misplacedOn(layout: TableLayout): Misplacement[]
}

export function plainGround({ widthMm, depthMm }: TableSize): Ground {
  return {
    layoutWith: (pieces) => ({ widthMm, depthMm, zonesRun: 'down', zones: [], pieces }),
    misplacedOn: piecesOffTheTable,
  }
}

export function refereeOf(campaign: Campaign, { battle, number }: PlacedBattle): RefereedBattle {
  return new RefereedBattle(battle.scenario, musterFor(campaign, battle, number))
}

/** Until the organizer touches it, a battle has the terrain that its scenario draws, if any. */
export function boardOf({ board }: PlacedBattle['battle'], refereed: RefereedBattle): Board {
  return board ?? { pieces: refereed.drawnTerrain }
}

/** A scenario's table before any battle is set on it. */
export function layoutOf({ kind, script }: Scenario, { raidWidthCm }: Settings): TableLayout {
  if (script) return scriptLayout(script, script.pieces)
  return kind === 'night-raid' ? raidLayout(raidWidthCm, []) : encounterLayout([])
}
