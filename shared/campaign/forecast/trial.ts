import { range } from '../../core/lists'
import { ok, type Result } from '../../core/result'
import { createCampaign } from '../commands/create'
import { perform } from '../commands/perform'
import { EMPTY_HISTORY } from '../file/history'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import type { PresetName } from '../presets/shipped'

const ANY_TIME = '2000-01-01T00:00:00'

/** A campaign of equal players that has not begun, on which to try a preset. */
export function trialCampaign(preset: PresetName, players: number): Result<Campaign> {
  const created = createCampaign({ name: preset, game: 'other', preset }, 1)
  if (!created.ok) return created
  const names = range(players).map(String)
  const manned = perform(
    { campaign: created.value, history: EMPTY_HISTORY },
    { type: 'addPlayers', names, teams: teamsFor(created.value, names) },
    ANY_TIME,
  )
  return manned.ok ? ok(manned.value.campaign) : manned
}

const TEAM_SIZE = 3

/** Where team meets team, the players make an even number of teams of about three. */
function teamsFor(campaign: Campaign, names: string[]): string[] {
  if (settingsAt(campaign, 1).pairing !== 'teams') return []
  const count = 2 * Math.max(Math.round(names.length / (2 * TEAM_SIZE)), 1)
  return names.map((_, at) => String(at % count))
}
