/** Which scale a battle is read on, and which of its rows a pair of scores reaches. */

import { mean } from '../../core/lists'
import { memoized } from '../../core/memo'
import { withoutNoise } from '../../core/numbers'
import type { Pair } from '../../core/pair'
import { present } from '../../core/result'
import { worded } from '../../core/wording'
import type { Scale, ScaleRow } from '../model/scale'
import type { Settings } from '../model/settings'
import type { Scenario } from '../scenarios/scenarios'

const DRAW_NAME = worded('Draw', 'Nul')

/** The scale that the points for a win, a draw and a loss describe. */
export function usualScale(settings: Settings, margin = settings.marginToWin): Scale {
  const { winPoints: win, drawPoints: draw, lossPoints: loss, crushingBonus } = settings
  return {
    by: 'lead',
    rows: [
      { from: 0, name: DRAW_NAME, draw: true, points: [draw, draw] },
      { from: margin, name: worded('Win', 'Victoire'), points: [win, loss] },
      {
        from: margin,
        ratio: 2,
        name: worded('Crushing win', 'Victoire écrasante'),
        points: [win + crushingBonus, loss],
      },
    ],
  }
}

export const scaleOf = memoized((settings: Settings) => settings.scale ?? usualScale(settings))

const anyLeadScale = memoized((settings: Settings) => usualScale(settings, 0))

/** Whether the scale and the conversion of scores apply to every scenario. */
export function scalesEveryScenario({ scale, scaleEveryScenario }: Settings): boolean {
  return scale !== null || scaleEveryScenario
}

export function scaleFor(settings: Settings, { pointWorth }: Scenario): Scale {
  const isExempt = pointWorth !== undefined && !scalesEveryScenario(settings)
  return isExempt ? anyLeadScale(settings) : scaleOf(settings)
}

/** What one point of a scenario's score is worth in victory points. */
export function worthOf(settings: Settings, { id, pointWorth }: Scenario): number {
  if (pointWorth === undefined || !scalesEveryScenario(settings)) return 1
  return settings.scoreWorth[id] ?? pointWorth
}

/** The last row that the scores reach. A percentage is one of `budget`. */
export function rowFor({ by, rows }: Scale, scores: Pair<number>, budget: number): ScaleRow {
  const [high, low] = [Math.max(...scores), Math.min(...scores)]
  const lead = withoutNoise(by === 'percent' ? (100 * (high - low)) / (budget || 1) : high - low)
  const isReached = ({ from, ratio }: ScaleRow): boolean =>
    lead >= from && (ratio === undefined || (high > 0 && high >= ratio * low))
  return present(rows.findLast(isReached))
}

/** The row of a game that nobody leads. The two sides share the first row's points. */
export function levelRow({ rows }: Scale): ScaleRow {
  const { name, draw, points } = present(rows[0])
  return {
    from: 0,
    name: draw ? name : DRAW_NAME,
    draw: true,
    points: [mean(points), mean(points)],
  }
}

/** A win without scores, or by forfeit, is the narrowest one. */
export function narrowestWin({ rows }: Scale): ScaleRow {
  return present(rows.find(({ draw }) => !draw))
}
