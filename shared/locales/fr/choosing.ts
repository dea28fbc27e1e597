import type { Translation } from '../catalogue'

export default {
  forRound: 'Scénarios',
  by: 'Scénario : {{way}}',
  everywhere: '{{name}} à toutes les tables',
  why: {
    drawn_one: 'Le seul scénario encore inédit pour ces joueurs.',
    drawn_other: 'Tiré au sort parmi {{count}} scénarios inédits pour ces joueurs.',
    leastPlayed_one: 'Le scénario que ces joueurs ont le moins joué.',
    leastPlayed_other:
      'Tiré au sort parmi les {{count}} scénarios les moins joués par ces joueurs.',
    nothingToDraw: 'Tirage impossible : aucun scénario n’a un poids supérieur à 0.',
    trails_one: 'Le choix revient à {{names}}, avec {{count}} point de retard.',
    trails_other: 'Le choix revient à {{names}}, avec {{count}} points de retard.',
    level: 'À égalité de points : le sort donne le choix à {{names}}.',
    picked: 'Choisi par {{names}}.',
    territory: 'Le scénario prévu pour le territoire {{name}}.',
    noStake: 'Aucun territoire n’a pu être mis en jeu.',
    chapter: 'D’après le chapitre « {{title}} ».',
    chapterAndRole: 'D’après le chapitre « {{title}} » ; le choix du rôle revient à {{names}}.',
    noChapter: 'L’histoire n’a plus de chapitre.',
    night: 'Bataille de nuit, par tirage au sort ({{chance}} % de chances).',
  },
} satisfies Translation<'choosing'>
