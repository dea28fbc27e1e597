import type { Translation } from '../catalogue'

export default {
  forRound: 'Scénarios',
  by: 'Scénario : {{way}}',
  everywhere: '{{name}} à toutes les tables',
  why: {
    drawn_one: 'Le seul scénario qu’ils n’ont pas joué.',
    drawn_other: 'Tiré parmi {{count}} qu’ils n’ont pas joués.',
    leastPlayed_one: 'Le scénario qu’ils ont le moins joué.',
    leastPlayed_other: 'Tiré parmi les {{count}} qu’ils ont le moins joués.',
    nothingToDraw: 'Aucun scénario n’a de poids pour le tirage.',
    trails_one: 'Le choix revient à {{names}}, à {{count}} point de retard.',
    trails_other: 'Le choix revient à {{names}}, à {{count}} points de retard.',
    level: 'À égalité de points : le sort donne le choix à {{names}}.',
    picked: 'Choisi par {{names}}.',
    territory: 'Le scénario de {{name}}.',
    noStake: 'Aucun territoire n’a pu être mis en jeu.',
    chapter: 'D’après le chapitre « {{title}} ».',
    chapterAndRole: 'D’après le chapitre « {{title}} » ; le choix du rôle revient à {{names}}.',
    noChapter: 'L’histoire n’a plus de chapitre.',
    night: 'La nuit est tombée, à {{chance}} % de chances.',
  },
} satisfies Translation<'choosing'>
