import type { Translation } from '../catalogue'

export default {
  score: 'Points de victoire',
  deployment: 'Déploiement',
  deployed: 'Les deux armées sont déployées.',
  turn: 'Tour {{turn}} sur {{turns}} : {{names}}',
  opens: '{{turn}}.',
  turnEnds: 'Fin du tour pour {{names}}.',
  goesFirst_one: 'Joue le premier tour ; la bataille dure {{count}} tour.',
  goesFirst_other: 'Joue le premier tour ; la bataille dure {{count}} tours.',
  scored_one: '{{names}} : {{count}} point pour « {{text}} ».',
  scored_other: '{{names}} : {{count}} points pour « {{text}} ».',
  scoreFor: 'Marquer pour {{names}} : {{text}}',
  notTheirs: 'Ce camp n’a pas cet objectif.',
  spent_one: '« {{text}} » ne se marque qu’une fois.',
  spent_other: '« {{text}} » ne se marque que {{count}} fois.',
  reckoning: '{{objectives}} pour les objectifs, {{kills}} pour les unités détruites',
} satisfies Translation<'plain'>
