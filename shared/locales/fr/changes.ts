import type { Translation } from '../catalogue'

export default {
  summary:
    'Depuis la dernière liste : ajouts {{added}}, changements {{changed}}, retraits {{removed}}',
  what: 'Changement',
  carriesOn: 'Garde l’historique de',
  linkOf: 'Historique : {{unit}}',
  nobody: 'Aucune unité précédente',
  added: 'Nouvelle',
  removed: 'Retirée',
  same: 'Inchangée',
  renamed: 'auparavant {{name}}',
  models: 'figurines : de {{from}} à {{to}}',
  points: 'points : de {{from}} à {{to}}',
  gains: 'gagne {{options}}',
  loses: 'perd {{options}}',
  strength: 'PF : de {{from}} à {{to}}',
  quality: 'qualité : de {{from}} à {{to}}',
  inDoubt: '{{unit}} : à quelle unité de la liste précédente correspond-elle ?',
} satisfies Translation<'changes'>
