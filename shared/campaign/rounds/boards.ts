/** Lays out the terrain of a battle's board, or of the free board, on its table. */
import { RefereedBattle } from '../../battle/battle'
import type { Board, TableSize } from '../../table/board'
import { piecesOffTheTable, type Misplacement, type TableLayout } from '../../table/layout'
import type { Piece } from '../../table/pieces'
import { musterFor } from '../armies/muster'
import type { PlacedBattle } from '../model/lookup'
import type { Campaign } from '../model/schema'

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
