import type { Translation } from '../catalogue'

export default {
  'cover-attack': 'ligne de vue et couvert en terrain en zone',
  'morale-test': 'un test d’action ou de moral',
  'night-moon': 'la phase de Mannslieb',
  'night-sight': 'la distance de vision d’une unité',
  'night-target': 'si une cible est vue, et son couvert',
  'night-vision': 'la vision d’une unité, d’après l’index',
  'raid-vigilance': 'un jet de vigilance',
  'raid-approach': 'les jets de vigilance jusqu’à l’alarme',
  'raid-authority': 'qui choisit le premier à se déployer',
  'raid-score': 'l’Élixir de chaque camp',
  'encounter-budget': 'le jet de budget facultatif',
  'encounter-roles': 'qui attaque',
  'encounter-terrain': 'les éléments que chacun peut déplacer',
  'encounter-command': 'les unités mises en réserve',
  'encounter-skirmish': 'ce que gagnent les tirailleurs',
  'encounter-reserve': 'l’arrivée d’une réserve',
  'encounter-clock': 'les tours avant que l’horloge atteigne 24',
} satisfies Translation<'procedure'>
