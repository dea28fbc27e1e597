import type { Translation } from '../catalogue'

export default {
  formation: 'Formation',
  vision: 'Vision',
  torches: 'Torches',
  luminescent: 'Luminescent',
  wounds: 'Points de vie',
  baseMm: 'Socle (mm)',
  quality: 'Qualité',
  strengthPoints: 'PF',
  light: 'Légère',
  regular: 'Régulière',
  activationPoints: 'PA',
  of: '{{trait}} : {{unit}}',
  guessed: 'Valeur devinée d’après la liste',
  kind: 'Type',
  rank: 'Rang',
  scout: 'Éclaireurs',
  skirmisher: 'Tirailleurs',
  authority: 'Autorité',
  command: 'Commandement',
  aggression: 'Agressivité',
} satisfies Translation<'trait'>
