import type { Translation } from '../catalogue'

export default {
  last: {
    name: 'Comme la saison passée',
    text: 'Les réglages, les scénarios, l’histoire et la carte d’une campagne précédente.',
  },
  notOne: 'Ce n’est pas un modèle Bivouac.',
  open: 'Ouvrir un fichier modèle…',
  export: 'Exporter ces règles comme modèle…',
  sets: 'Contenu de ce modèle',
} satisfies Translation<'preset'>
