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
  nightMoon: { gibbous: 'Toujours gibbeuse', rolled: 'Au dé', calendar: 'Au calendrier' },
  kind: { infantry: 'Infanterie', cavalry: 'Cavalerie', artillery: 'Artillerie', other: 'Autre' },
  encounterTerrain: { mutual: 'Mutuel', defender: 'Par le défenseur', random: 'Aléatoire' },
  encounterEnding: {
    rout: 'Jusqu’à la déroute',
    turns: 'En tours convenus',
    clock: 'À l’horloge',
  },
  teamPoints: { sum: 'La somme de ses joueurs', mean: 'La moyenne de ses joueurs' },
  recovery: {
    all: 'Tout : aucune perte ne dure',
    share: 'Une part',
    die: 'Un dé par perte',
    none: 'Rien',
  },
  scenarioWay: {
    pick: 'Au choix de l’organisateur',
    draw: 'Par tirage pondéré',
    trailer: 'Au choix du moins bien classé',
    territory: 'Selon le territoire en jeu',
    story: 'Selon l’histoire',
  },
  teamGames: { all: 'Tous les adversaires', one: 'Un seul, selon le rang' },
  collectLists: {
    optional: 'Si les joueurs en donnent',
    everyRound: 'À chaque ronde',
    never: 'Jamais',
  },
  captures: {
    never: 'jamais',
    free: 'si personne ne la tient',
    undefended: 'si aucun ennemi n’y est',
  },
} satisfies Translation<'choice'>
