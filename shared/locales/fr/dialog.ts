import type { Translation } from '../catalogue'

export default {
  exists: '« {{name}} » existe déjà. Voulez-vous le remplacer ?',
  replace: 'Remplacer',
  campaignFiles: 'Campagnes Bivouac',
  allFiles: 'Tous les fichiers',
} satisfies Translation<'dialog'>
