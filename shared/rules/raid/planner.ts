import { sum } from '../../core/lists'
import { approximately, oddsOf } from '../../dice/odds'
import { afterRoll, ELIXIR, vigilanceOf, vigilanceRoll, type Noise } from './procedures'

export interface Outlook {
  /** The chance that the alarm has sounded by the end of this action. */
  alarm: number
  /** What the guard's failed rolls can be expected to have earned the attacker by then. */
  elixir: number
}

/** Follows the approach once, where the odds of `approachRoll` would be needed for each length. */
export function planApproach(actions: Noise[], impossibleFails: boolean): Outlook[] {
  /** The chance that the guard has had no success so far, and just one. */
  let quiet = [1, 0]
  let alarm = 0
  let elixir = 0
  return actions.map((noise) => {
    const branches = quiet.flatMap((chance, successes) => {
      const watch = { successes, failed: 0 }
      return oddsOf(vigilanceRoll(vigilanceOf(watch), noise)).map(({ outcome, p }) => ({
        ...afterRoll(watch, outcome, impossibleFails),
        chance: chance * approximately(p),
      }))
    })
    const chanceWith = (count: number): number =>
      sum(branches.filter(({ successes }) => successes === count).map(({ chance }) => chance))
    quiet = [chanceWith(0), chanceWith(1)]
    elixir += sum(branches.map(({ failed, chance }) => failed * ELIXIR.failedRoll * chance))
    alarm += chanceWith(2)
    // A sum of floats can miss 1 by a hair, and a certainty must read as one.
    return { alarm: sum(quiet) === 0 ? 1 : Math.min(alarm, 1 - Number.EPSILON), elixir }
  })
}
