import type { Translation } from '../catalogue'

export default {
  pf: '{{count}} PF',
  inches: '{{inches}}″',
  cm: '{{cm}} cm',
  players_one: '{{count}} joueur',
  players_other: '{{count}} joueurs',
  tables_one: '{{count}} table',
  tables_other: '{{count}} tables',
  units_one: '{{count}} unité',
  units_other: '{{count}} unités',
  models_one: '{{count}} figurine',
  models_other: '{{count}} figurines',
  points_one: '{{count}} pt',
  points_other: '{{count}} pts',
  rounds_one: '{{count}} ronde',
  rounds_other: '{{count}} rondes',
  results_one: '{{count}} résultat',
  results_other: '{{count}} résultats',
} satisfies Translation<'count'>
