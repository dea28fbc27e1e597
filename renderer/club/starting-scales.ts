import type { Scale } from '../../shared/campaign/model/scale'
import type { Settings } from '../../shared/campaign/model/settings'
import { shippedPreset } from '../../shared/campaign/presets/shipped'
import { usualScale } from '../../shared/campaign/results/scales'
import { present } from '../../shared/core/result'

/** The scales that a club can start its own from. */
export function startingScale(from: 'useOwn' | 'useTwenty', settings: Settings): Scale {
  if (from === 'useTwenty') return present(shippedPreset('team-league').scale)
  const { by, rows } = usualScale(settings, Math.max(settings.marginToWin, 1))
  return { by, rows: rows.filter(({ ratio }) => !ratio || settings.crushingBonus !== 0) }
}
