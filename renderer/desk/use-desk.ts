import { inject, type Component, type ComputedRef, type InjectionKey } from 'vue'
import type { Move, RefereedBattle } from '../../shared/battle/battle'
import type { Desk } from '../../shared/battle/desk'
import type { SCENARIO_RULES } from '../../shared/battle/referees'
import type { Badge, BattleResult, Campaign } from '../../shared/campaign/model/schema'
import type { Scenario } from '../../shared/campaign/scenarios/scenarios'
import type { Message } from '../../shared/core/message'
import type { Pair } from '../../shared/core/pair'
import { present } from '../../shared/core/result'
import type { BoardChange } from '../../shared/table/board'
import type { Piece } from '../../shared/table/pieces'

/** How a desk reaches the campaign: through the window's store, or from a phone over the network. */
export interface DeskHost {
  /** With no dice, the app rolls. Resolves to why the step was refused, if it was. */
  take: (move: Move, dice?: number[]) => Promise<Message | undefined>
  /** Keeps the first steps. With null, the desk is cleared. */
  takeBack: (keep: number | null) => void
  /** Goes back to the muster, with the budgets that have been rolled. */
  musterAgain: () => void
  /** What only the organizer's window offers. Without it, only the last step can be taken back. */
  organizer?: {
    changeBoard: (change: BoardChange) => void
    showBoard: () => void
    boardPanel: Component
    verdictOn: (result: BattleResult) => Message | undefined
  }
}

/** All that a panel may know and do. It reads no store, so that any client can show it. */
export interface DeskContext extends DeskHost {
  desk: ComputedRef<Desk>
  refereed: ComputedRef<RefereedBattle>
  scenario: Scenario
  players: ComputedRef<Pair<Badge[]>>
  /** The terrain, once the organizer has laid it out or moved it. */
  pieces: ComputedRef<Piece[] | undefined>
  lengthUnit: ComputedRef<Campaign['lengthUnit']>
  /** For a step with no card of its own: a refusal goes to the page's notice. */
  order: (move: Move, dice?: number[]) => Promise<void>
  usualSteps: (typeof SCENARIO_RULES)[keyof typeof SCENARIO_RULES]['usualSteps']
  /** The player or unit that a pool is thrown by or for. */
  thrower: (by: string | undefined) => string
}

export const DESK: InjectionKey<DeskContext> = Symbol('desk')

export function useDesk(): DeskContext {
  return present(inject(DESK))
}
