/** The presets that come with Bivouac. They are files like any club's, with no code of their own. */

import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import type { Chapter } from '../model/chapters'
import attrition from './files/attrition.json' with { type: 'json' }
import banners from './files/banners.json' with { type: 'json' }
import conquest from './files/conquest.json' with { type: 'json' }
import escalation from './files/escalation.json' with { type: 'json' }
import hobby from './files/hobby.json' with { type: 'json' }
import league from './files/league.json' with { type: 'json' }
import marches from './files/marches.json' with { type: 'json' }
import pool from './files/pool.json' with { type: 'json' }
import story from './files/story.json' with { type: 'json' }
import teamLeague from './files/team-league.json' with { type: 'json' }
import tiles from './files/tiles.json' with { type: 'json' }
import veterans from './files/veterans.json' with { type: 'json' }
import { presetSchema, type Preset } from './preset'

export const PRESET_NAMES = [
  'league',
  'team-league',
  'hobby',
  'escalation',
  'attrition',
  'veterans',
  'pool',
  'conquest',
  'banners',
  'tiles',
  'marches',
  'story',
] as const
export type PresetName = (typeof PRESET_NAMES)[number]

const FILES: Record<PresetName, object> = {
  league,
  'team-league': teamLeague,
  hobby,
  escalation,
  attrition,
  veterans,
  pool,
  conquest,
  banners,
  tiles,
  marches,
  story,
}

const parsed = memoized((file: object) => presetSchema.parse(file))

export function shippedPreset(name: PresetName): Preset {
  return parsed(FILES[name])
}

/** Five battles, whichever way they go. The first camp invades, and the second holds the valley. */
export function ourStory(): Chapter[] {
  return present(shippedPreset('story').story)
}
