/** What each side of a battle may spend. It is set with the pairing, and then stands. */
import { LIMITS } from '../../../core/limits'
import { mean } from '../../../core/lists'
import { opposite, SIDES } from '../../../core/pair'
import type { AftermathOptions } from '../../model/aftermath-options'
import { playerIdsOn } from '../../model/lookup'
import type { Battle, Campaign, Side } from '../../model/schema'
import { settingsAt } from '../../model/settings'
import { standingsOf } from '../../standings/standings'

/** The extra budget, in percent, for trailing by `gap` campaign points. */
export function underdogBonus(gap: number, options: AftermathOptions): number {
  if (!options.underdog || gap <= 0) return 0
  const steps = Math.floor(gap / options.underdogGap + 1e-9)
  return Math.min(steps * options.underdogStep, options.underdogMost)
}

/** Each side has the round's budget for each player of the smaller side: 2 v 1 is an even fight. */
export function applyBudget(battle: Battle, roundBudget: number): void {
  const base = roundBudget * Math.min(...battle.sides.map(({ seats }) => seats.length))
  for (const side of battle.sides) {
    const { scenario = 0, underdog = 0, edge = 0 } = side.extras ?? {}
    const budget = (base * (100 + scenario) * (100 + underdog + edge)) / 100 ** 2
    side.budget = Math.min(Math.floor(budget), LIMITS.score)
  }
}

/** Gives the function that budgets a draft battle of a round, by the standings before that round. */
export function budgeter(
  before: Campaign,
  round: number,
  roundBudget: number,
): (battle: Battle) => void {
  const settings = settingsAt(before, round)
  const standings = settings.underdog ? standingsOf(before, round - 1) : []
  const points = new Map(standings.map((line) => [line.player.id, line.points]))
  const pointsOf = (side: Side): number => mean(playerIdsOn(side).map((id) => points.get(id) ?? 0))
  return (battle) => {
    for (const index of SIDES) {
      const side = battle.sides[index]
      const underdog = underdogBonus(
        pointsOf(battle.sides[opposite(index)]) - pointsOf(side),
        settings,
      )
      if (underdog > 0) side.extras = { underdog }
      else delete side.extras
    }
    applyBudget(battle, roundBudget)
  }
}
