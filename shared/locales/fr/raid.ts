import type { Translation } from '../catalogue'
import type { raid as original, raidScenario as originalScenario } from '../en/raid'

export const raidScenario: Translation<typeof originalScenario> = {
  name: 'Raid nocturne',
  briefing:
    'Un camp dort sous la veille d’une seule garde. Les assaillants approchent aussi près qu’ils l’osent ; l’alarme donnée, les dormeurs courent prévenir les leurs.',
  score: 'Élixir',
  credit:
    'Le Raid nocturne est de Renard Web, pour Confrontation : l’Âge du Rag’narok ; la rédaction est la nôtre.',
}

export const raid: Translation<typeof original> = {
  tooClose: '{{first}} et {{second}} sont à moins de 5 cm.',
  outsideCamp: '{{piece}} dépasse de la zone B.',
  rule: {
    table: {
      title: 'La table',
      text: 'Les armées sont à points égaux. La table a trois zones : A (60 cm), B (30 cm) et C (60 cm). En B, le défenseur trace son camp avec les décors qu’il veut, haies et tranchées surtout, bien répartis et espacés d’au moins 5 cm.',
    },
    guard: {
      title: 'La garde et les éclaireurs',
      text: 'Une unité d’infanterie de rang 1 monte la garde ; les autres dorment au camp. Les éclaireurs peuvent aussi se poster n’importe où en C, ou partir en patrouille : ils reviennent alors par un côté de C après l’alarme.',
    },
    deployment: {
      title: 'Déploiement',
      text: 'Chaque camp lance un dé et ajoute l’Autorité de son commandeur ; on relance à égalité. Le gagnant dit qui commence, puis on pose une unité chacun son tour. L’attaquant reste à 30 cm au plus du bout de C.',
    },
    activation: {
      title: 'Avant l’alarme',
      text: 'Seule la garde agit pour le défenseur, qui conserve l’Autorité de son commandeur endormi. Sa carte est battue avec toutes celles de l’attaquant (mode maraudeur). Une unité attaquante laissée inactive ne fait aucun bruit ; si elle bouge, tire ou combat, elle provoque un jet de vigilance.',
    },
    vigilance: {
      title: 'Vigilance',
      text: 'On mesure depuis la garde, l’action finie. La difficulté est de 1 par 10 cm, + 2 d’interférence si un obstacle les sépare et que l’unité s’est contentée de marcher. Le défenseur lance un dé, ou deux pour 1 Élixir. La vigilance vaut 4, puis 6 après une réussite ; une seconde réussite donne l’alarme.',
    },
    woken: {
      title: 'Réveil brutal',
      text: 'Une unité du défenseur touchée rejoint la séquence d’activation au tour suivant. S’il lui reste un survivant, l’alarme est aussitôt donnée.',
    },
    alarm: {
      title: 'Après l’alarme',
      text: 'Le tour suivant, c’est le chaos : le défenseur bat ses propres cartes (mode chef de guerre) et, garde exceptée, ne dépasse pas son MOU, tandis que l’attaquant ordonne les siennes (mode général). Ensuite, les deux camps jouent en mode général. Les défenseurs fuient par le bout de A.',
    },
    elixir: {
      title: 'Élixir',
      text: 'Le défenseur gagne 10 pour sa première unité évacuée et 5 pour chacune des suivantes. L’attaquant gagne 5 par unité éliminée et 1 par jet de vigilance raté.',
    },
    end: {
      title: 'Fin de partie',
      text: 'Le raid s’achève quand un camp n’a plus aucune unité sur la table. Le plus riche en Élixir l’emporte ; à égalité, match nul.',
    },
  },
  note: {
    loud: 'Tirer ou combattre, c’est plus que marcher.',
    width: 'L’auteur ne donne pas de largeur ; nous prenons 90 cm.',
    distance: 'Seules les dizaines de centimètres complètes comptent.',
    needs: 'Le résultat à obtenir vient de la table du jeu cousin AT-43.',
    staysAlert: 'La vigilance reste à 6 après un échec.',
    guardDead: 'La garde morte, il n’y a plus de jet.',
    hit: 'Un tir comme un coup en mêlée.',
    turnEnds: 'Le tour de l’alarme se termine comme il a commencé.',
    spending:
      'N’ayant encore rien gagné, le défenseur paie ses dés supplémentaires sur son score final.',
    impossible:
      'Un jet impossible n’est pas lancé et ne rapporte rien, sans quoi un attaquant lointain marquerait sans fin.',
  },
  zone: { a: 'A', b: 'B', c: 'C', exit: '‹ La sortie', camp: 'Le camp', open: 'Approche' },
  step: {
    camp: '{{names}} : installer le camp',
    guard: '{{names}} : poster la garde',
    authority: 'Jet d’autorité',
    turn: 'Tour {{turn}} : {{status}}',
  },
  status: {
    listening: 'la garde a une vigilance de {{vigilance}}',
    unguarded: 'plus personne ne veille',
    alarm: 'l’alarme est donnée',
    chaos: 'le chaos règne au camp',
    awake: 'le camp est debout',
  },
  mode: {
    marauder: 'mode maraudeur, un seul paquet battu',
    warlord: 'mode chef de guerre, paquet battu',
    general: 'mode général, ordre libre',
  },
  action: {
    idle: 'Reste inactive',
    walk: 'Marche',
    run: 'Court',
    shoot: 'Tire',
    fight: 'Combat',
    evacuate: 'Sort par A',
    return: 'Rentre de patrouille',
  },
  post: {
    camp: 'Au repos dans le camp',
    forward: 'N’importe où en zone C',
    patrol: 'En patrouille, hors de la table',
  },
  mark: { guard: 'Garde', patrol: 'Patrouille', evacuated: 'Sortie' },
  needs: {
    die: 'il faut {{needs}}+',
    impossible: 'le jet est impossible',
    automatic: 'la réussite est automatique',
  },
  workings: {
    open: '{{cm}} cm, soit une difficulté de {{difficulty}} ; avec une vigilance de {{vigilance}}, {{verdict}}.',
    screened:
      '{{cm}} cm donnent {{range}}, + {{interference}} d’interférence, soit une difficulté de {{difficulty}} ; avec une vigilance de {{vigilance}}, {{verdict}}.',
  },
  reckoning: {
    defender:
      'évacuées : {{evacuated}} (10 pour la première, puis 5), moins {{defenderSpent}} en dés achetés',
    attacker:
      'éliminées : {{eliminated}} × 5, + {{failedVigilance}} pour les jets de vigilance ratés',
  },
  unequal: 'Les deux camps n’ont pas le même budget.',
  guardUnit: 'L’unité de garde',
  fitGuards: 'Infanterie de rang 1',
  noGuard:
    'Cette armée n’a pas d’infanterie de rang 1 pour monter la garde : convenez d’une autre unité.',
  unfitGuard: '{{unit}} n’est pas une infanterie de rang 1.',
  postOf: 'Éclaireurs : {{unit}}',
  noScouts: 'Aucune autre unité de cette armée n’est marquée comme éclaireurs.',
  chooses: 'À {{names}} de dire qui se déploie en premier',
  placesFirst: 'Pose la première unité',
  drawn: 'tirée',
  whatDoes: 'Activation : {{unit}}',
  target: 'Unité touchée',
  noHit: 'Aucune : c’est raté',
  distance: 'Depuis la garde (cm)',
  obstacle: 'Obstacle',
  extraDie: 'Dé en plus, 1 Élixir',
  extraDieFromPool: 'Dé en plus (réserve : {{pool}})',
  unheard: 'Rien entendu : 1 Élixir à l’attaquant',
  stirs: 'La garde s’inquiète : vigilance 6',
  alarm: 'L’alarme est donnée',
  endTurn: 'Finir le tour',
  otherHit: 'Autre touche, comme une riposte',
  auto: 'auto',
  fromCm: 'À partir de (cm)',
  rowOpen: 'Vigilance {{vigilance}}',
  rowScreened: 'Vigilance {{vigilance}}, marche et obstacle',
  fault: {
    staysInCamp:
      '{{unit}} doit rester au camp : seuls les éclaireurs qui ne sont pas de garde peuvent en sortir.',
    noCard: '{{unit}} n’a plus de carte dans la séquence de ce tour.',
    notOpen: '« {{action}} » n’est pas permis pour {{unit}} en ce moment.',
    cannotHit: '{{unit}} ne peut toucher qu’un ennemi, au tir ou en mêlée.',
    measure: 'Indiquez la distance à la garde, l’action finie.',
    poolEmpty: 'La réserve d’Élixir du défenseur est vide.',
  },
  account: {
    camp: 'Le camp est dressé en zone B par {{names}}.',
    guard: 'De garde : {{unit}}.',
    forward: 'En poste en zone C : {{unit}}.',
    patrol: 'En patrouille : {{unit}}.',
    authority: '{{names}} : {{die}} + Autorité {{bonus}} = {{total}}.',
    chooses: 'Le choix revient à {{names}}.',
    deployed: 'Les armées se déploient unité par unité, {{names}} d’abord.',
    turn: {
      asleep: 'Tour {{turn}} : le camp dort.',
      chaos: 'Tour {{turn}} : c’est le chaos. Les dormeurs ne dépassent pas leur MOU.',
      awake: 'Tour {{turn}} : les deux camps sont en mode général.',
    },
    idle: '{{unit}} : aucune action.',
    walk: '{{unit}} : une marche.',
    run: '{{unit}} : une course.',
    shoot: '{{unit}} : un tir.',
    fight: '{{unit}} : en mêlée.',
    evacuate: '{{unit}} : évacuation par la zone A.',
    return: '{{unit}} : retour de patrouille, par un côté de la zone C.',
    restIdle_one: 'La dernière carte reste inactive.',
    restIdle_other: 'Les {{count}} dernières cartes restent inactives.',
    extraDie: 'Le défenseur paie un second dé 1 Élixir.',
    stirs: 'Réussite : la garde a entendu du bruit, et sa vigilance passe à 6.',
    alarm: 'Réussite : l’alarme est donnée !',
    unheard: 'La garde ne remarque rien : 1 Élixir pour l’attaquant.',
    woken: '{{unit}} : les survivants donnent l’alarme !',
    guardDead: 'La garde disparue, il n’y a plus de jet de vigilance.',
  },
  sheet: {
    setUp: 'Pour ces deux armées',
    authority: '{{names}} : un dé + Autorité {{bonus}}',
    guard: 'De garde :',
    patrol: 'En patrouille :',
    successes: 'Jets réussis :',
    first: 'premier (vigilance 6)',
    second: 'second (alarme)',
    vigilance: 'Le dé qu’il faut à la garde, et ses chances',
    tally: 'Élixir : le défenseur à gauche, l’attaquant à droite',
    evacuated: 'Évacuées (10, puis 5)',
    eliminated: 'Éliminées (5)',
    extraDice: 'Dés en plus (− 1)',
    pool: 'Réserve de dés',
    failed: 'Jets ratés (1)',
    cards: 'Cartes d’activation',
    cardsHint:
      'Découpez sur les pointillés. Avant l’alarme, battez la carte de la garde avec toutes celles de l’attaquant.',
  },
}
