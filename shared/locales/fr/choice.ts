import type { Translation } from '../catalogue'

export default {
  formation: {
    line: 'En ligne',
    column: 'En colonne',
    open: 'Dispersée',
    square: 'Carré',
    mass: 'Masse',
  },
  vision: { classic: 'Classique', night: 'Nocturne' },
  nightMoon: { gibbous: 'Toujours gibbeuse', rolled: 'Au dé', calendar: 'Selon le calendrier' },
  kind: { infantry: 'Infanterie', cavalry: 'Cavalerie', artillery: 'Artillerie', other: 'Autre' },
  encounterTerrain: {
    mutual: 'D’un commun accord',
    defender: 'Par le défenseur',
    random: 'Aléatoire',
  },
  encounterEnding: {
    rout: 'Jusqu’à la déroute',
    turns: 'Tours convenus',
    clock: 'À l’horloge',
  },
  teamPoints: { sum: 'Le total de ses joueurs', mean: 'La moyenne de ses joueurs' },
  recovery: {
    all: 'Toutes les pertes reviennent',
    share: 'Un pourcentage revient',
    die: 'Un dé par perte',
    none: 'Aucune perte ne revient',
  },
  scenarioWay: {
    pick: 'Au choix de l’organisateur',
    draw: 'Tirage au sort pondéré',
    trailer: 'Au choix du camp en retard',
    territory: 'Selon le territoire en jeu',
    story: 'Selon l’histoire',
  },
  teamGames: { all: 'Tous les adversaires', one: 'Un seul, selon le classement' },
  collectLists: {
    optional: 'Si les joueurs en donnent',
    everyRound: 'À chaque ronde',
    never: 'Jamais',
  },
  captures: {
    never: 'jamais',
    free: 'si personne ne la contrôle',
    undefended: 'si aucun ennemi n’y est',
  },
} satisfies Translation<'choice'>
