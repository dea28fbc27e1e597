import type { Translation } from '../catalogue'

export default {
  conditions: 'Chaque nouvelle table commence avec les conditions cochées ici.',
  moralePointsPerTest: 'Les points d’activation viennent tous du même général.',
  moraleRoutIsFinal: 'L’unité fuit alors jusqu’à sortir de la table.',
  nightMoon: 'Sans cycle lunaire, la lune est toujours gibbeuse.',
  nightCycleDay: 'Si la lune suit le calendrier : sans lune du jour 1 au 4, pleine du 13 au 16.',
  nightDarkNewMoon: 'Sans lune, la vision nocturne vaut 1D6 × 3 au lieu de 1D6 × 6.',
  nightMorrslieb: 'Écrivez le présage de chaque total des 2D6.',
  nightBetterVision: 'Sinon, une monture citée dans l’index impose sa vision à la figurine.',
  raidWidthCm: 'Le plan de la table reprend cette largeur.',
  raidElixirPool:
    'Le défenseur y puise pour ses dés en plus ; elle ne compte pas au score. À 0, les dés sont déduits du score final.',
  raidImpossibleFails:
    'Chacun rapporte alors 1 Élixir à l’attaquant : fixez aussi une limite de tours.',
  raidTurnLimit: '0 : pas de limite.',
  encounterBudgetRoll:
    'Option de l’auteur : battre le dé adverse de 3 ou plus donne 10 % de budget en plus.',
  encounterTerrain: 'Cette méthode est imprimée sur la feuille, et proposée en premier au pupitre.',
  encounterEnding: 'Une déroute met toujours fin à la bataille.',
  encounterTurns: 'Sert quand la bataille se joue en un nombre de tours convenu.',
  budget: 'Pour les rondes à apparier.',
  crushingBonus: 'Pour un score au moins double de celui de l’adversaire.',
  marginToWin:
    'Un écart plus faible donne un nul. Les 100 proposés pour The Old World viennent d’une source indirecte.',
  bestGames: 'Avec 0, toutes les parties comptent.',
  territories: 'Une bataille peut avoir pour enjeu un territoire, qui va au vainqueur.',
  territoriesToWin:
    'Les territoires d’une même équipe s’additionnent. Avec 0, ils ne mettent pas fin à la campagne.',
  recovery: 'La part des figurines, socles ou PF perdus qui revient après une bataille.',
  experience:
    'Les unités gagnent expérience et honneurs. Une unité détruite fait un jet de séquelle ou de blessure.',
  supply: 'Il sert à racheter les pertes à leur coût de liste, et peut être mis de côté.',
  underdog: 'Du budget en plus pour le camp qui a le moins de points de campagne à l’appariement.',
  honourSteps: 'Une unité fait un jet d’honneur à chacun de ces totaux d’expérience.',
  scenario: 'Utilisé quand aucun autre scénario n’est choisi ou tiré au sort.',
  closedLists:
    'Les consignes, le bulletin et le classeur cachent alors la liste d’un joueur aux autres, jusqu’à la fin de la campagne.',
  gamesPerRound: 'Avec 0, pas de limite. Une partie en trop compte quand même pour l’adversaire.',
  scaleEveryScenario:
    'Sinon, la moindre avance gagne un scénario qui a ses propres points, et ceux-ci ne sont pas convertis en points de victoire.',
  poolLimit:
    'Chaque liste est un vivier limité à ce total, où l’on choisit les unités de chaque partie. 0 : pas de vivier.',
  moraleDisorderLasts: 'L’unité reçoit alors un pion D1, même hors d’une mêlée.',
  orders:
    'Chaque ronde s’ouvre par des ordres, et ses batailles ont lieu là où les forces se rencontrent. Sinon, déplacez les forces à la main.',
  pace: 'Ce qu’une force peut dépenser pour se déplacer en un tour. Réglable pour chaque force.',
  fog: 'Chaque camp ne voit que les forces et les conquêtes proches de ses forces. Les documents communs à tous ne les montrent pas.',
  depotMark:
    'Une force proche d’une région amie portant cette marque est ravitaillée. Les règles du club peuvent en faire une condition.',
  walkoverOdds: '2 signifie deux contre un. Avec 0, toute bataille se joue.',
  regionsScore: 'La valeur des régions qu’un joueur tient s’ajoute à ses points.',
  homeValue: 'Fixée à l’attribution des régions de départ. Avec 0, elles ont la valeur par défaut.',
  barrenMark:
    'Une région portant cette marque ne compte pour rien, au classement comme dans les règles.',
} satisfies Translation<'settingHint'>
