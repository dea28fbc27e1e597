/** Plays the rest of a campaign many times. The same campaign always gives the same forecast. */
import { clamp } from '../../core/numbers'
import { seededRandom } from '../../dice/random'
import type { Campaign } from '../model/schema'
import { forecastStartOf } from './forecast-start'
import { Season } from './season'

const MOST_SEASONS = 2000
/** Caps players × seasons, so that a larger field gets fewer seasons for the same wait. */
const PLAYER_SEASONS = 64_000
const FEWEST_SEASONS = 200

export interface Forecast {
  seasons: number
  /** The widest margin of error of any one chance, at 95 % confidence. */
  margin: number
  /** Each player's chance of the title, the likeliest first. The chances sum to 1. */
  titles: { playerId: string; chance: number }[]
  runaway: number
}

export function forecastOf(
  campaign: Campaign,
  lastRound: number,
  onProgress?: (share: number) => void,
): Forecast {
  const start = forecastStartOf(campaign, lastRound)
  const seasons = clamp(
    Math.floor(PLAYER_SEASONS / campaign.players.length),
    FEWEST_SEASONS,
    MOST_SEASONS,
  )
  const random = seededRandom(campaign.seed, 'forecast')
  const titles = new Map(start.contenders.map(({ id }) => [id, 0]))

  let runaways = 0
  for (let played = 0; played < seasons; played++) {
    const { winnerIds, runaway } = new Season(start, random).play()
    for (const id of winnerIds) titles.set(id, (titles.get(id) ?? 0) + 1 / winnerIds.length)
    runaways += Number(runaway)
    if (played % 50 === 0) onProgress?.(played / seasons)
  }
  return {
    seasons,
    margin: 1.96 * Math.sqrt(0.25 / seasons),
    titles: [...titles]
      .map(([playerId, won]) => ({ playerId, chance: won / seasons }))
      .sort((a, b) => b.chance - a.chance),
    runaway: runaways / seasons,
  }
}
