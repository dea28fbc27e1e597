import type { Words } from '../locales/words'
import type { Vision } from '../rules/night/index-schema'
import { sightDice, type Sky } from '../rules/night/procedures'

/** "2D6 × 3" */
export function sightFormula(vision: Vision, sky: Sky, { t }: Words): string {
  const formula = sightDice(vision, sky)
  return formula.times === 1 ? t('night.dice', formula) : t('night.diceTimes', formula)
}
