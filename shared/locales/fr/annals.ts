import type { Translation } from '../catalogue'

export default {
  battle: '{{outcome}} contre {{names}}',
  toPlay: 'À jouer contre {{names}}',
  with: 'Avec {{names}}.',
  took: 'A pris {{territory}}.',
  held: 'A tenu {{territory}}.',
  lostLand: 'A perdu {{territory}}.',
  newArmy: 'A levé une nouvelle armée',
  handedOver: 'A cédé son armée à {{name}}',
  inherited: 'A repris l’armée cédée par {{name}}',
  holds: 'Tient {{names}}.',
  scores: '{{result}}.',
} satisfies Translation<'annals'>
