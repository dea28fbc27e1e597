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
    underdog: 'Le challenger',
    territories: 'Les territoires',
    changes: 'Changements en cours de route',
    scale: 'Le barème, selon l’écart',
    tracks: 'Les compteurs',
    rules: 'Les règles du club',
    awards: 'Les distinctions',
    own: 'Le règlement',
    pool: 'Le vivier',
    actions: 'Actions',
  },
  budget_one: 'La campagne compte {{count}} ronde, à {{budget, point|points}}.',
  budget_other: 'La campagne compte {{count}} rondes, à {{budget, point|points}}.',
  budgets: 'La campagne compte {{count, ronde|rondes}}, à {{budgets, point|points}}.',
  pairing: {
    swiss:
      'Vous rencontrez un joueur proche de vous en points, et autant que possible ni un équipier ni deux fois le même.',
    league: 'Vous rencontrez chacun à tour de rôle, et rattrapez les parties manquées.',
    free: 'Vous jouez contre qui vous voulez, aussi souvent que vous voulez, n’importe quel jour de la ronde.',
    teams:
      'Chaque équipe affronte les autres tour à tour. Une équipe sans adversaire se repose, et ne marque rien.',
  },
  closedLists: 'Les listes sont cachées.',
  openLists: 'Les listes sont connues de tous.',
  way: {
    pick: 'L’organisateur choisit le scénario de chaque table ; d’ordinaire, c’est {{scenario}}.',
    draw: 'Chaque table tire son scénario, parmi ceux que ses joueurs ont le moins joués.',
    trailer: 'Le joueur qui a le moins de points de campagne choisit le scénario.',
    territory:
      'Le territoire en jeu donne le scénario ; à défaut, c’est {{scenario}}. Son détenteur défend.',
    story:
      'L’histoire donne le scénario : le camp qui gagne le plus de batailles d’une ronde décide du chapitre suivant, et en reçoit l’avantage.',
  },
  condition: 'À chaque table : {{name}}.',
  night: 'Une bataille a {{chance}} % de chances de se jouer de nuit.',
  points:
    'Une victoire vaut {{win}}, un nul {{draw}}, une défaite {{loss}} et un forfait {{forfeit}}.',
  margin:
    'Il faut {{margin}} d’avance pour gagner une Rencontre ou une bataille ordinaire, et la moindre avance dans les autres scénarios.',
  crushing: 'Doubler le score adverse vaut {{count}} de plus.',
  bestGames_one: 'Seule votre meilleure partie compte.',
  bestGames_other: 'Seules vos {{count}} meilleures parties comptent.',
  tieBreak: 'Départage {{place}} : {{name}}.',
  teams: {
    sum: 'Une équipe a la somme des points de ses joueurs.',
    mean: 'Une équipe a la moyenne des points de ses joueurs.',
  },
  recovery: {
    share:
      'De ce qu’elle perd dans une bataille, une unité récupère {{win}} % après une victoire, {{draw}} % après un nul et {{loss}} % après une défaite, arrondis en dessous.',
    die: 'Lancez un dé par figurine, socle ou PF perdu : il revient sur {{target}} ou plus.',
    none: 'Ce qu’une unité perd dans une bataille ne revient pas seul.',
  },
  strength: 'Le coût d’une unité suit son effectif, et une nouvelle liste ne guérit rien.',
  experience:
    'Une unité gagne {{standing}} si elle finit la bataille à demi-effectif ou plus, {{feat}} par fait d’armes, et {{best}} si elle est la meilleure du vaincu.',
  honours: 'Elle tire un honneur à {{steps}}.',
  scars: 'Une unité détruite tire une séquelle, et un personnage tombé une blessure.',
  supply:
    'Après chaque ronde, une armée reçoit {{share}} % du budget, et le revenu de ses territoires. De quoi racheter l’effectif perdu à son coût de liste, ou épargner.',
  underdog_one:
    'Le camp en retard a {{step}} % de budget en plus par écart de {{count}} point de campagne, au plus {{most}} %.',
  underdog_other:
    'Le camp en retard a {{step}} % de budget en plus par écart de {{count}} points de campagne, au plus {{most}} %.',
  territories: 'Un territoire en jeu va au vainqueur ; un nul ne change rien.',
  roleBudgets: 'Budgets : attaquant {{attacker}} %, défenseur {{defender}} %.',
  ownHint: 'Dans vos propres mots. Il est imprimé avec les règles, et figure dans le bulletin.',
  teamGames: {
    all: 'Vous affrontez chaque joueur de l’autre équipe.',
    one: 'Vous affrontez un joueur de l’autre équipe, selon le rang.',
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
  gamesPerWeek_one: 'Seule votre première partie d’une semaine, dès le lundi, compte pour vous.',
  gamesPerWeek_other:
    'Seules vos {{count}} premières parties d’une semaine, dès le lundi, comptent pour vous.',
  changedTo: 'Dès la ronde {{round}} : {{what}}',
  settingIs: '{{setting}}, {{value}}.',
  ruleEnds: 'cette règle ne vaut plus. {{rule}}',
  settingOnly: '{{setting}}.',
  pool: 'Chaque liste est un vivier d’au plus {{limit, point|points}}, où vous choisissez la force de chaque partie.',
  map: {
    orders:
      'Chaque ronde s’ouvre par des ordres secrets : une marche, une action ou une halte pour chaque force. Les forces bougent en même temps, pas à pas, et ont d’ordinaire {{pace}} à dépenser.',
    crossings: 'Un pas coûte : {{crossings}}.',
    crossing: '{{name}} {{cost}}',
    crossingWithRoll: '{{name}} {{cost}} (sur {{needs}}+)',
    captures: {
      never: 'Une région ne se prend qu’en y gagnant une bataille.',
      free: 'Une force prend toute région sans maître où elle entre.',
      undefended: 'Une force prend toute région où elle entre sans y trouver d’ennemi.',
    },
    battles:
      'Des ennemis qui se rencontrent s’arrêtent et se disputent la région ; un troisième camp attend le vainqueur. Le vaincu se replie, ou l’envahisseur après un nul ; une force sans issue est dispersée.',
    walkover: 'Une bataille à {{odds}} contre 1 ou pire peut se régler sans partie.',
    fog: 'Chaque camp ne voit que les forces à {{count}} pas au plus des siennes.',
    supply:
      'Une force est ravitaillée à {{count}} pas au plus d’une région amie marquée « {{name}} », sans ennemi sur le chemin.',
    regionsScore:
      'Chaque région tenue ajoute sa valeur à vos points. La valeur habituelle est {{value}}.',
    barren: 'Une région marquée « {{name}} » ne compte pour rien.',
  },
} satisfies Translation<'house'>
