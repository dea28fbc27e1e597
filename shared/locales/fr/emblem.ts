import type { Translation } from '../catalogue'

export default {
  chevron: 'Chevron',
  cross: 'Croix',
  bend: 'Bande',
  roundel: 'Besant',
  saltire: 'Sautoir',
  pale: 'Pal',
  lozenge: 'Losange',
  bars: 'Fasces',
  star: 'Étoile',
  quarters: 'Écartelé',
  crescent: 'Croissant',
  pile: 'Pile',
  tower: 'Tour',
} satisfies Translation<'emblem'>
