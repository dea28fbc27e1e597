import type { Translation } from '../catalogue'

export default {
  title: 'Simulateur de raid',
  intro:
    'Esquissez l’approche de l’attaquant, action par action, et voyez quand l’alarme risque d’être donnée.',
  add: 'Ajouter une action',
  clear: 'Effacer',
  remove: 'Retirer l’action {{number}}',
  cell: '{{column}}, action {{number}}',
  action: 'Action',
  distance: 'Distance (cm)',
  obstacle: 'Obstacle',
  moreThanWalk: 'Plus qu’une marche',
  extraDie: 'Dé en plus',
  alarm: 'Alarme',
  alarmChart: 'Chances que l’alarme ait été donnée après chaque action',
  elixirChart: 'Élixir que l’attaquant peut espérer à ce stade',
  note: 'Les probabilités sont exactes. L’Élixir affiché ne vient que des jets de vigilance ratés ; ajoutez 5 par unité éliminée.',
} satisfies Translation<'planner'>
