import type { Translation } from '../catalogue'

export default {
  none: 'Autres unités',
  lords: 'Seigneurs',
  heroes: 'Héros',
  characters: 'Personnages',
  core: 'Unités de base',
  special: 'Unités spéciales',
  rare: 'Unités rares',
  mercenaries: 'Mercenaires',
  allies: 'Alliés',
} satisfies Translation<'category'>
