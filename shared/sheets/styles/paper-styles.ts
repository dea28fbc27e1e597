import type { PackOptions } from '../pack-options'
import battle from './battle.css?raw'
import campaign from './campaign.css?raw'
import colour from './colour.css?raw'
import conditions from './conditions.css?raw'
import inkSaving from './ink-saving.css?raw'
import morale from './morale.css?raw'
import page from './page.css?raw'

/** The order matters, since each stylesheet may refine those before it. */
export function paperStyles(ink: PackOptions['ink']): string[] {
  return [page, battle, campaign, conditions, morale, ink === 'saving' ? inkSaving : colour]
}
