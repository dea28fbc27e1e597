import type { Translation } from '../catalogue'

export default {
  routed: 'Armée en déroute : {{names}}',
  scoreOf: 'Score pour {{names}}',
  hint: 'Tapez les deux scores puis Entrée. Pour une victoire sans score, un forfait ou un report, ouvrez le menu en fin de ligne.',
  other: 'Autres résultats pour la table {{table}}',
  clear: 'Effacer le résultat',
  postponed: 'Reportée',
} satisfies Translation<'entry'>
