import type { Translation } from '../catalogue'

export default {
  summary:
    'Depuis la dernière liste : ajouts {{added}}, changements {{changed}}, départs {{removed}}',
  what: 'Changement',
  carriesOn: 'Garde l’historique de',
  linkOf: 'Historique : {{unit}}',
  nobody: 'Aucune unité passée',
  added: 'Nouvelle',
  removed: 'Partie',
  same: 'Inchangée',
  renamed: 'auparavant {{name}}',
  models: 'figurines : de {{from}} à {{to}}',
  points: 'points : de {{from}} à {{to}}',
  gains: 'gagne {{options}}',
  loses: 'perd {{options}}',
  strength: 'PF : de {{from}} à {{to}}',
  quality: 'qualité : de {{from}} à {{to}}',
  inDoubt: 'De quelle unité {{unit}} reprend-elle le passé ?',
} satisfies Translation<'changes'>
