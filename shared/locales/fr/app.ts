import type { Translation } from '../catalogue'

export default {
  tagline: 'Un gestionnaire de campagnes pour les clubs de jeux de figurines.',
  unofficial: 'Bivouac n’est pas officiel, et n’est approuvé par aucun éditeur.',
  unknownText: '(un texte que cette version ne connaît pas)',
  bug: 'Bivouac a rencontré un problème. Ce qui était enregistré n’est pas perdu. ({{reason}})',
  text: '{{text}}',
  sequence: '{{soFar}} {{next}}',
  moment: '{{day, date}} à {{time}}',
  crashed:
    'La fenêtre s’est fermée inopinément et a redémarré. Aucune modification confirmée n’a été perdue.',
  clauses: '{{soFar}}, {{next}}',
  aside: '({{note}})',
  plus: '+{{value}}',
  minus: '−{{value}}',
  either: '{{soFar}} ou {{next}}',
} satisfies Translation<'app'>
