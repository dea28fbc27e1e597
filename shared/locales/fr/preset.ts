import type { Translation } from '../catalogue'

export default {
  last: {
    name: 'Comme la saison passée',
    text: 'Les réglages, scénarios, l’histoire et la carte d’une campagne précédente.',
  },
  notOne: 'Ce n’est pas un modèle Bivouac.',
  open: 'Ouvrir un fichier modèle…',
  export: 'Exporter ces règles comme modèle…',
  sets: 'Ce qu’il règle',
} satisfies Translation<'preset'>
