/** The simple model of a battle on which the forecast rests. The window states it in words. */
import { bySide, type Pair } from '../../core/pair'
import type { Random } from '../../dice/random'
import type { AftermathOptions } from '../model/aftermath-options'
import { isWin, type Outcome } from '../results/verdict'

const DRAW_CHANCE = 0.1
/** The range of losses, in percent of what each side fields. */
const LOSSES = { least: 10, most: 50, loserMore: 45 }
const GRAIN = 1_000_000

export interface Clash {
  outcomes: Pair<Outcome>
  /** The share of each side that is lost. */
  losses: Pair<number>
  scores: Pair<number>
}

/** One battle in ten is drawn. The others go by the square of the points that each side fields. */
export function clash(fielded: Pair<number>, random: Random): Clash {
  const [first, second] = [fielded[0] ** 2, fielded[1] ** 2]
  const chance = first + second > 0 ? first / (first + second) : 0.5
  const luck = random.between(0, GRAIN - 1) / GRAIN
  const winner =
    luck < DRAW_CHANCE ? null : (luck - DRAW_CHANCE) / (1 - DRAW_CHANCE) < chance ? 0 : 1

  const light = random.between(LOSSES.least, LOSSES.most) / 100
  const heavy = winner === null ? light : light + random.between(5, LOSSES.loserMore) / 100
  const won = heavy >= 2 * light ? 'crushing' : 'win'
  const losses = bySide((side) => (side === winner ? light : heavy))
  const stake = (fielded[0] + fielded[1]) / 2
  return {
    outcomes: bySide((side) => (winner === null ? 'draw' : side === winner ? won : 'loss')),
    losses,
    scores: [Math.round(losses[1] * stake), Math.round(losses[0] * stake)],
  }
}

/** The percentage of losses that the ready-made rules give back; for dice, the average. */
export function sharesRegained(outcome: Outcome, options: AftermathOptions): number {
  switch (options.recovery) {
    case 'all':
      return 100
    case 'none':
      return 0
    case 'die':
      return (100 * (7 - options.recoveryTarget)) / 6
    case 'share':
      if (isWin(outcome)) return options.recoveryWin
      return outcome === 'draw' ? options.recoveryDraw : options.recoveryLoss
  }
}
