import type { Translation } from '../catalogue'

export default {
  inForce: 'en vigueur à la ronde {{round}}',
  title: {
    rounds: 'Les rondes',
    scenarios: 'Les scénarios',
    scoring: 'Les points',
    recovery: 'Les pertes',
    experience: 'L’expérience',
    supply: 'Le ravitaillement',
    underdog: 'Le bonus du challenger',
    territories: 'Les territoires',
    changes: 'Changements en cours de route',
    scale: 'Le barème, selon l’écart',
    tracks: 'Les compteurs',
    rules: 'Les règles du club',
    awards: 'Les distinctions',
    own: 'Le règlement',
    pool: 'Le vivier d’unités',
    actions: 'Actions',
  },
  budget_one: 'La campagne compte {{count}} ronde, à {{budget, point|points}}.',
  budget_other: 'La campagne compte {{count}} rondes, à {{budget, point|points}}.',
  budgets: 'La campagne compte {{count, ronde|rondes}}, à {{budgets, point|points}}.',
  pairing: {
    swiss:
      'Vous affrontez un adversaire proche de vous en points. Dans la mesure du possible, vous ne jouez ni contre votre équipe, ni deux fois contre la même personne.',
    league: 'Vous rencontrez chacun à tour de rôle, et rattrapez les parties manquées.',
    free: 'Vous jouez contre qui vous voulez, aussi souvent que vous voulez, n’importe quel jour de la ronde.',
    teams:
      'Chaque équipe affronte les autres tour à tour. Une équipe sans adversaire se repose, et ne marque rien.',
  },
  closedLists: 'Les listes d’armée sont cachées aux autres joueurs.',
  openLists: 'Tout le monde peut consulter les listes d’armée.',
  way: {
    pick: 'L’organisateur choisit le scénario de chaque table ; d’ordinaire, c’est {{scenario}}.',
    draw: 'Le scénario de chaque table est tiré au sort, parmi ceux que ses joueurs ont le moins joués.',
    trailer: 'Le joueur qui a le moins de points de campagne choisit le scénario.',
    territory:
      'Le territoire en jeu détermine le scénario ; à défaut, c’est {{scenario}}. Le camp qui détient le territoire défend.',
    story:
      'L’histoire détermine le scénario : le camp qui gagne le plus de batailles d’une ronde décide du chapitre suivant, et en reçoit l’avantage.',
  },
  condition: 'À chaque table : {{name}}.',
  night: 'Une bataille a {{chance}} % de chances de se jouer de nuit.',
  points:
    'Une victoire vaut {{win}}, un nul {{draw}}, une défaite {{loss}} et un forfait {{forfeit}}.',
  margin:
    'Il faut {{margin}} d’avance pour gagner une Rencontre ou une bataille ordinaire. Dans les autres scénarios, la moindre avance suffit.',
  crushing: 'Marquer au moins le double du score adverse rapporte un bonus de {{count}}.',
  bestGames_one: 'Seule votre meilleure partie compte.',
  bestGames_other: 'Seules vos {{count}} meilleures parties comptent.',
  tieBreak: 'Départage {{place}} : {{name}}.',
  teams: {
    sum: 'Une équipe marque le total des points de ses joueurs.',
    mean: 'Une équipe marque la moyenne des points de ses joueurs.',
  },
  recovery: {
    share:
      'Une unité récupère {{win}} % de ses pertes après une victoire, {{draw}} % après un nul et {{loss}} % après une défaite, en arrondissant à l’inférieur.',
    die: 'Lancez un dé par figurine, socle ou PF perdu : il revient sur {{target}} ou plus.',
    none: 'Les unités ne récupèrent pas automatiquement leurs pertes après une bataille.',
  },
  strength:
    'Le coût d’une unité est proportionnel à son effectif actuel. Envoyer une nouvelle liste n’efface pas ses pertes.',
  experience:
    'Une unité gagne {{standing}} en expérience si elle finit la bataille à demi-effectif ou plus, {{feat}} par exploit, et {{best}} si elle est la meilleure unité du camp vaincu.',
  honours: 'Une unité fait un jet d’honneur quand son expérience atteint {{steps}}.',
  scars:
    'Une unité détruite fait un jet de séquelle, et un personnage hors de combat un jet de blessure.',
  supply:
    'Après chaque ronde, une armée reçoit en ravitaillement {{share}} % du budget, plus le revenu de ses territoires. Vous pouvez le dépenser pour racheter des pertes à leur coût de liste, ou le mettre de côté.',
  underdog_one:
    'Le camp en retard reçoit {{step}} % de budget en plus par tranche de {{count}} point de campagne d’écart, jusqu’à {{most}} %.',
  underdog_other:
    'Le camp en retard reçoit {{step}} % de budget en plus par tranche de {{count}} points de campagne d’écart, jusqu’à {{most}} %.',
  territories: 'Un territoire en jeu va au vainqueur. En cas de nul, il ne change pas de mains.',
  roleBudgets: 'Budgets : attaquant {{attacker}} %, défenseur {{defender}} %.',
  ownHint:
    'Rédigez ici votre règlement. Il est imprimé avec les règles de la campagne, et figure dans le bulletin.',
  teamGames: {
    all: 'Vous affrontez chaque joueur de l’autre équipe.',
    one: 'Vous affrontez un joueur de l’autre équipe, selon le classement.',
  },
  listsEveryRound: 'Vous envoyez une liste avant chaque ronde.',
  scenarioBudgets: 'Certains scénarios changent le budget d’un camp.',
  bye: 'Une exemption vaut {{bye}}.',
  byScale:
    'Chaque partie se compte au barème. Un forfait vaut {{forfeit}}, et une victoire par forfait ou sans scores {{win}}.',
  worth: 'Dans {{scenario}}, un point vaut {{worth, point|points}} de victoire.',
  gamesPerRound_one: 'Seule votre première partie d’une ronde compte pour vous.',
  gamesPerRound_other: 'Seules vos {{count}} premières parties d’une ronde comptent pour vous.',
  gamesPerOpponent_one:
    'Contre un même adversaire, seule votre première partie d’une ronde compte.',
  gamesPerOpponent_other:
    'Contre un même adversaire, seules vos {{count}} premières parties d’une ronde comptent.',
  gamesPerOpponentInAll_one:
    'Contre un même adversaire, seule votre première partie de la campagne compte.',
  gamesPerOpponentInAll_other:
    'Contre un même adversaire, seules vos {{count}} premières parties de la campagne comptent.',
  gamesPerWeek_one:
    'Seule votre première partie d’une semaine (du lundi au dimanche) compte pour vous.',
  gamesPerWeek_other:
    'Seules vos {{count}} premières parties d’une semaine (du lundi au dimanche) comptent pour vous.',
  changedTo: 'Dès la ronde {{round}} : {{what}}',
  settingIs: '{{setting}}, {{value}}.',
  ruleEnds: 'cette règle ne vaut plus. {{rule}}',
  settingOnly: '{{setting}}.',
  pool: 'Chaque liste est un vivier d’au plus {{limit, point|points}}, où vous choisissez les unités de chaque partie.',
  map: {
    orders:
      'Chaque ronde commence par des ordres secrets : chaque force marche, fait une action ou reste sur place. Toutes se déplacent en même temps, région par région, et disposent en général d’un mouvement de {{pace}}.',
    crossings: 'Coûts de déplacement : {{crossings}}.',
    crossing: '{{name}} {{cost}}',
    crossingWithRoll: '{{name}} {{cost}} (sur {{needs}}+)',
    captures: {
      never: 'Une région ne se prend qu’en y gagnant une bataille.',
      free: 'Une force prend toute région sans propriétaire où elle entre.',
      undefended: 'Une force prend toute région où elle entre sans y trouver d’ennemi.',
    },
    battles:
      'Des ennemis qui se rencontrent s’arrêtent et se disputent la région ; un troisième camp attend d’affronter le vainqueur. Le vaincu se replie ; en cas de nul, c’est l’envahisseur. Une force qui ne peut pas se replier est dispersée.',
    walkover: 'À {{odds}} contre 1 ou plus, une bataille peut être tranchée sans être jouée.',
    fog: 'Chaque camp ne voit que les forces à {{count, région|régions}} au plus des siennes.',
    supply:
      'Une force est ravitaillée à {{count, région|régions}} au plus d’une région amie marquée « {{name}} », sans ennemi sur le chemin.',
    regionsScore:
      'Chaque région tenue ajoute sa valeur à vos points. La valeur habituelle est {{value}}.',
    barren: 'Une région marquée « {{name}} » ne compte pour rien.',
  },
} satisfies Translation<'house'>
