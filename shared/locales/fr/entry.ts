import type { Translation } from '../catalogue'

export default {
  routed: 'Armée en déroute : {{names}}',
  scoreOf: 'Score pour {{names}}',
  hint: 'Tapez les deux scores puis Entrée. Le menu en fin de ligne propose victoire sans score, forfait et report.',
  other: 'Autres résultats pour la table {{table}}',
  clear: 'Effacer le résultat',
  postponed: 'Reportée',
} satisfies Translation<'entry'>
