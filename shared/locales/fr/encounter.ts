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
  drawTerrain: 'Partir d’un terrain aléatoire',
  useSixes: 'Déplacer des éléments avec les 6 obtenus',
  sixesHint:
    'Chaque 6 du jet de terrain déplace un élément de 30 cm au plus. Tirez-le, ou utilisez les flèches et Entrée.',
  sixesOf_one: '{{names}} : {{count}} déplacement',
  sixesOf_other: '{{names}} : {{count}} déplacements',
  mover: 'Qui déplace un élément',
  freeMove: 'Modifier librement',
  noSixLeft: '{{names}} n’a plus de 6 pour déplacer un élément.',
  movedTooFar: 'Un 6 déplace un élément de 30 cm au plus, et non de {{cm}} cm.',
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
    absent: 'Les tirailleurs en réserve ne lancent pas.',
    third:
      'Une plaquette sur trois vaut pour le tiers de toute unité ; les personnages comptent comme des unités.',
    atLeast: 'De 3 ou plus ; le supplément est arrondi à l’inférieur.',
    tie: 'À égalité, chacun relance tous ses dés.',
    random: 'L’auteur ne donne pas de méthode : Bivouac tire une disposition au sort.',
    halves: 'Les demi-dés sont arrondis à l’inférieur.',
    usual:
      'L’auteur écrit seulement « habituelle » ; nous suivons Warmaster, dont le scénario est proche.',
  },
  zone: { north: 'Bord nord', south: 'Bord sud', between: 'Entre les zones' },
  step: {
    roles: 'Qui attaque ?',
    terrain: 'Poser le terrain',
    pick: '{{names}} : désigner une unité pour la réserve',
    turn: 'Tour {{turn}} : {{names}}',
    reserve: 'Jet de réserve : {{unit}}',
    clock: 'L’horloge est à {{total}} sur {{end}}',
  },
  mark: { reserve: 'Réserve', arrived: 'Arrivée' },
  arrival: {
    late: 'En retard',
    'opponent-places': 'Posée par l’adversaire',
    'owner-places': 'Posée par son propriétaire',
  },
  reckoning: '{{destroyed}} pour les unités détruites, + {{halved}} pour celles réduites au tiers',
  sameBudgets: 'Les budgets ne changent pas',
  moreBudget: 'Le budget passe à {{budget}} pour {{names}}',
  aggressionOf: '{{names}} : 3 dés + agressivité {{value}}',
  piecesMoved_one: '{{count}} élément à déplacer',
  piecesMoved_other: '{{count}} éléments à déplacer',
  holdsBack: 'Des unités en réserve pour {{names}}',
  noReserves: 'Pas de réserve',
  owed_one: 'Encore {{count}} unité à retenir chez {{names}}',
  owed_other: 'Encore {{count}} unités à retenir chez {{names}}',
  toReserve: 'Mettre en réserve',
  notPickable: '{{unit}} ne peut pas aller en réserve maintenant.',
  skirmishersOf: '{{names}} : tirailleurs à pied {{infantry}}, autres {{other}}',
  redeploys_one: '{{names}} : {{count}} unité à repositionner',
  redeploys_other: '{{names}} : {{count}} unités à repositionner',
  withdraws_one: '{{names}} : {{count}} unité de tirailleurs en réserve',
  withdraws_other: '{{names}} : {{count}} unités de tirailleurs en réserve',
  noEffect: 'Sans effet',
  beginPlay: 'Commencer le tour 1',
  endTurn: 'Finir le tour de ce joueur',
  losses: 'Une unité subit des pertes',
  lastLosses: 'Dernières pertes du même combat',
  rooted: 'À peine arrivées, ces unités ne reculent pas ce tour-ci : {{units}}.',
  breakPoint: '{{names}} : unités perdues {{lost}} ; déroute à {{limit}}.',
  clockEnds: 'La bataille s’arrête',
  playOn: 'On continue',
  endsThen: 'Fin à ce tour',
  endedBy: 'Finie d’ici là',
  account: {
    moved: 'Un 6 de {{names}} déplace un élément de {{cm}} cm.',
    budget: 'Jet de budget, {{high}} contre {{low}}. {{news}}.',
    roles: 'Par {{high}} succès contre {{low}}, l’attaque revient à {{names}}.',
    terrain: {
      mutual: 'Le terrain est posé d’un commun accord, et le sort donne le bord nord à {{north}}.',
      defender: 'Le terrain est posé par {{defender}}, et le choix du bord revient à {{attacker}}.',
      random: 'Le terrain est aléatoire, et le sort donne le bord nord à {{north}}.',
    },
    moves_one: '{{names}} : {{count}} élément à déplacer de 30 cm au plus.',
    moves_other: '{{names}} : {{count}} éléments à déplacer de 30 cm au plus.',
    commandLevel: 'Jet de commandement à égalité, {{high}} partout : pas de réserve.',
    command_one:
      'Jet de commandement, {{high}} succès contre {{low}} : {{count}} unité en réserve pour {{names}}.',
    command_other:
      'Jet de commandement, {{high}} succès contre {{low}} : {{count}} unités en réserve pour {{names}}.',
    picked: 'En réserve, au choix de {{names}} : {{unit}}.',
    deployed: 'Les armées se déploient par quatre, {{names}} d’abord.',
    skirmish: 'Tirailleurs, {{high}} succès contre {{low}}. {{news}}.',
    length: {
      rout: 'La bataille dure jusqu’à la déroute d’une armée.',
      turns: 'La bataille dure jusqu’à la fin du tour {{turns}}.',
      clock: 'La bataille se joue à l’horloge.',
    },
    turn: 'Tour {{turn}} : à {{names}} de jouer.',
    turnEnds: 'Fin du tour pour {{names}}.',
    holds: '{{unit}} vient d’arriver, et ne recule pas.',
    arrival: {
      late: '{{unit}} : en retard, nouveau jet au prochain tour.',
      'opponent-places':
        '{{unit}} : arrivée. L’adversaire la pose sur le bord de son propriétaire, qui l’oriente.',
      'owner-places': '{{unit}} : arrivée. Son propriétaire la pose sur son bord.',
    },
    clock: 'L’horloge : {{before}} + {{die}} = {{total}} sur {{end}}.',
  },
  sheet: {
    rolls: 'Les jets d’avant-bataille, pour ces deux armées',
    rolled: 'Obtenu',
    ahead: 'en tête à {{chance}}',
    row: {
      budget: 'Budget (3 de plus)',
      roles: 'Rôles (succès sur 4+)',
      terrain: 'Terrain (les 6)',
      command: 'Commandement (succès sur 4+)',
      skirmish: 'Tirailleurs, si aucun n’est en réserve',
    },
    routsAt: 'Déroute à la perte du général, ou de',
    reserves: 'Réserves (1–2 en retard, 3–4 l’adversaire la pose, 5–6 son propriétaire la pose)',
    arrived: 'Au tour',
    clock: 'L’horloge : barrez chaque dé',
    turns: 'Tours',
  },
}
