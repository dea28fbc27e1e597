import type { Translation } from '../catalogue'
import type { encounter as original, encounterScenario as originalScenario } from '../en/encounter'

export const encounterScenario: Translation<typeof originalScenario> = {
  name: 'Rencontre',
  briefing:
    'Un envahisseur et un défenseur se font face sur un terrain qui convient aux deux. Ils ont le temps de former leurs lignes, mais toutes les unités ne sont pas à l’heure.',
  score: 'Points de victoire',
  credit:
    'La Rencontre est un scénario non signé, qui emprunte des procédures à Stratégie et Tactiques ; la rédaction est la nôtre.',
}

export const encounter: Translation<typeof original> = {
  rule: {
    budget: {
      title: 'Budget',
      text: 'Les deux camps ont le même budget. En option, chacun lance un dé ; qui bat l’autre de 3 reçoit 10 % de plus.',
    },
    roles: {
      title: 'Attaquant et défenseur',
      text: 'Chacun lance 3 dés, plus un par point d’agressivité. Un 4 ou plus est un succès, et celui qui en a le plus attaque.',
    },
    terrain: {
      title: 'Terrain',
      text: 'Le défenseur commence. Mutuel : on le pose d’un commun accord, les bords de table sont tirés au sort, puis chacun lance, défenseur d’abord. Par le défenseur : l’attaquant choisit son bord et lance seul. On lance un dé par point de commandement initial du général ; chaque 6 déplace un élément de 30 cm au plus. Sinon, le terrain est aléatoire.',
    },
    command: {
      title: 'Jet de commandement',
      text: 'Chacun lance un dé par point de commandement de son général. Celui qui a le moins de succès met en réserve autant d’unités que l’écart. Le perdant désigne la première, le gagnant la suivante, et l’on alterne.',
    },
    deployment: {
      title: 'Déploiement',
      text: 'Le défenseur commence, et les camps posent tour à tour quatre unités, le long de tout leur bord de table. Les deux zones sont distantes d’au moins 90 cm.',
    },
    skirmish: {
      title: 'Tirailleurs',
      text: 'Chacun lance un dé par unité de tirailleurs, l’infanterie comptant pour moitié. On retient l’écart de succès, 4 au plus. Vainqueur, le défenseur peut repositionner autant d’unités ; vainqueur, l’attaquant envoie autant de tirailleurs adverses en réserve.',
    },
    reserves: {
      title: 'Tours et réserves',
      text: 'L’attaquant ouvre le jeu. À la fin de chacun de ses tours, un joueur lance un dé par unité en réserve. Sur 1–2, elle tarde. Sur 3–4, l’adversaire la pose sur le bord de son propriétaire, qui l’oriente. Sur 5–6, son propriétaire la pose. Au tour adverse qui suit, rien ne la fait reculer, mais confusion et déroute s’appliquent.',
    },
    length: {
      title: 'Durée de la bataille',
      text: 'On joue jusqu’à la déroute d’une armée, pour un nombre de tours convenu, ou à l’horloge : le défenseur lance un dé après chacun de ses tours, et la bataille cesse quand le total atteint 24.',
    },
    victory: {
      title: 'Victoire',
      text: 'Une armée est en déroute si elle perd son général ou la moitié de ses unités. Chaque camp marque le coût des unités qu’il a détruites, et la moitié pour une unité réduite au tiers de son effectif. Une armée en déroute obtient au mieux le nul.',
    },
  },
  note: {
    atLeast: 'De 3 ou plus ; le supplément est arrondi à l’inférieur.',
    tie: 'À égalité, chacun relance tous ses dés.',
    random: 'L’auteur ne donne pas de méthode : Bivouac tire une disposition au sort.',
    halves: 'Les demi-dés sont arrondis à l’inférieur.',
    usual:
      'L’auteur écrit seulement « habituelle » ; nous suivons Warmaster, dont le scénario est proche.',
  },
}
