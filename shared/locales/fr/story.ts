import type { Translation } from '../catalogue'

export default {
  emptyTitle: 'Pas encore d’histoire',
  empty:
    'Une histoire est un arbre de chapitres pour deux joueurs ou deux équipes : l’issue de chaque ronde mène au scénario suivant.',
  takeOurs: 'Utiliser la nôtre : la guerre de la vallée',
  write: 'Écrire une histoire',
  notFollowed: 'Les nouvelles rondes ne suivent pas l’histoire.',
  follow: 'Suivre l’histoire dès la ronde {{round}}',
  graph: 'Le graphe de l’histoire',
  key: 'A : {{first}} gagne la ronde. B : {{second}} la gagne. = : un nul. Le chemin suivi est en gras.',
  camp: 'Camp {{sign}}',
  upNext: 'À venir',
  chapters: 'Chapitres',
  title: 'Titre du chapitre',
  text: 'Ce qu’on raconte aux joueurs',
  newChapter: 'Nouveau chapitre',
  addChapter: 'Un nouveau chapitre…',
  theEnd: 'L’histoire s’achève',
  ifWon: 'Si {{name}} gagne',
  ifDrawn: 'En cas de nul',
  edgeBudget: 'Bonus de budget du vainqueur précédent (%)',
  edgeRole: 'et choix du rôle',
  turn: {
    first: 'une victoire du premier camp',
    second: 'une victoire du second camp',
    draw: 'un nul',
  },
  fault: {
    deadEnd: 'Après « {{title}} », {{turn}} ne mène à aucun chapitre.',
    loop: '« {{title}} » ramènerait à lui-même.',
    unreached:
      'Aucune issue ne mènerait à « {{title}} ». Retirez d’abord ce chapitre, ou menez-y autrement.',
    played: '« {{title}} » a été joué, et reste donc dans l’histoire.',
  },
  leave: 'Sortir cette ronde de l’histoire',
  playedOtherwise:
    'La ronde {{round}} ne peut pas jouer « {{title}} » : une de ses batailles a commencé avec un autre scénario.',
} satisfies Translation<'story'>
