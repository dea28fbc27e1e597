import { range } from '../../core/lists'
import { ok, type Result } from '../../core/result'
import { createCampaign } from '../commands/create'
import { perform } from '../commands/perform'
import { EMPTY_HISTORY } from '../file/history'
import type { Preset } from '../model/presets'
import type { Campaign } from '../model/schema'

const ANY_TIME = '2000-01-01T00:00:00'

/** A campaign of equal players that has not begun, on which to try a preset. */
export function trialCampaign(preset: Preset, players: number): Result<Campaign> {
  const created = createCampaign({ name: preset, game: 'other', preset }, 1)
  if (!created.ok) return created
  const names = range(players).map(String)
  const manned = perform(
    { campaign: created.value, history: EMPTY_HISTORY },
    { type: 'addPlayers', names },
    ANY_TIME,
  )
  return manned.ok ? ok(manned.value.campaign) : manned
}
