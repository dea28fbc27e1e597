/** What one battle does to one unit. */
import { LIMITS } from '../../core/limits'
import type { Fate } from '../model/aftermath-facts'
import type { AftermathOptions } from '../model/aftermath-options'
import type { TableName } from '../model/dice-tables'
import { isWin, type Outcome } from '../results/verdict'

export interface Reckoning {
  regained: number
  experience: number
  /** The recovery dice still to be rolled. Until then, nothing comes back. */
  diceOwed: number
  /** The table that a destroyed unit rolls on. */
  table?: TableName
}

export function reckon(
  fate: Fate,
  isCharacter: boolean,
  outcome: Outcome,
  options: AftermathOptions,
): Reckoning {
  const destroyed = fate.lost > 0 && fate.lost >= fate.started
  const table = destroyed && options.experience ? (isCharacter ? 'injuries' : 'scars') : undefined
  const experience = options.experience ? experienceFor(fate, outcome, options) : 0
  // A share of one model rounds to none, so the injuries table decides a character's fate.
  if (table === 'injuries') return { regained: fate.lost, experience, diceOwed: 0, table }
  return { ...recover(fate, outcome, options), experience, table }
}

function recover(
  { lost, dice = [] }: Fate,
  outcome: Outcome,
  options: AftermathOptions,
): Pick<Reckoning, 'regained' | 'diceOwed'> {
  if (options.recovery !== 'die') {
    return { regained: Math.floor((lost * sharesRegained(outcome, options)) / 100), diceOwed: 0 }
  }
  // Past the size of a pool, each die stands for several models.
  const wanted = Math.min(lost, LIMITS.dicePerPool)
  if (dice.length < wanted) return { regained: 0, diceOwed: wanted - dice.length }
  const hits = dice.slice(0, wanted).filter((face) => face >= options.recoveryTarget).length
  return { regained: wanted && Math.floor((lost * hits) / wanted), diceOwed: 0 }
}

/** The percentage of losses recovered; for dice, the average. */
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

function experienceFor(
  { started, lost, feats = 0, best }: Fate,
  outcome: Outcome,
  options: AftermathOptions,
): number {
  const standing = 2 * (started - lost) >= started ? options.experienceStanding : 0
  const consolation = best && outcome === 'loss' ? options.experienceBest : 0
  return standing + feats * options.experienceFeat + consolation
}
