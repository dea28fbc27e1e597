import { plainText } from '../core/names'
import type { ListedUnit } from './roster'

export const UNIT_KINDS = ['infantry', 'cavalry', 'artillery', 'other'] as const
export type UnitKind = (typeof UNIT_KINDS)[number]

/** Over plain words, so with no accents or hyphens. The first that fits decides. */
const SIGNS: [UnitKind, RegExp][] = [
  [
    'artillery',
    /\b(war machines?|artiller\w+|arty?|cann?ons?|batter(y|ie)|mort[ai]e?rs?|trebuchets?|throwers?|balistes?|catapult\w*|scorpion|helblaster)\b/,
  ],
  ['infantry', /\b(infantry|infanterie|inf|on foot|a pied)\b/],
  [
    'cavalry',
    /\b(cav|kavallerie|caval(ry|erie|iers?)|(out)?riders?|knights?|chevaliers?|horse(men)?|a cheval|hussard?s?|dragoons?|cuirassiers?|lanc[i]?ers|pistoliers)\b/,
  ],
  [
    'other',
    /\b(behemoths?|monsters?|monstres?|monstrous creature|large target|chariots?|chars?|vehicles?|war beasts?|swarms?|fly)\b/,
  ],
  ['cavalry', /\bswiftstride\b/],
]

/** All that a list says of what a unit is, as plain words. */
export function describedAs(unit: ListedUnit): string {
  return plainText([unit.name, unit.catalogueName, unit.category, ...unit.keywords].join(' / '))
}

export function guessKind(unit: ListedUnit): UnitKind {
  if (unit.mount) return 'cavalry'
  const words = describedAs(unit)
  return SIGNS.find(([, sign]) => sign.test(words))?.[0] ?? 'infantry'
}
