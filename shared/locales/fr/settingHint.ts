import type { Translation } from '../catalogue'

export default {
  conditions: 'En vigueur à chaque nouvelle table.',
  moralePointsPerTest: 'Tous du même général.',
  moraleRoutIsFinal: 'L’unité fuit alors jusqu’à sortir de la table.',
  nightMoon: 'Sans cycle lunaire, la lune est toujours gibbeuse.',
  nightCycleDay: 'Pour le calendrier : sans lune les jours 1 à 4, pleine lune du 13 au 16.',
  nightDarkNewMoon: 'La vision nocturne vaut alors 1D6 × 3.',
  nightMorrslieb: 'Notez ce qu’apporte chaque total.',
  nightBetterVision: 'Au lieu de laisser la monture citée décider.',
  raidWidthCm: 'Le plan est dessiné à cette largeur.',
  raidElixirPool: 'Elle paie les dés en plus, sans compter au score. À 0, c’est le score qui paie.',
  raidImpossibleFails:
    'Il rapporte alors 1 Élixir à l’attaquant : fixez aussi une limite de tours.',
  raidTurnLimit: 'À 0, il n’y en a pas.',
  encounterBudgetRoll: 'Une option de l’auteur.',
  encounterTerrain: 'Imprimée sur la feuille, et proposée d’abord au pupitre.',
  encounterEnding: 'Une déroute y met fin dans tous les cas.',
  encounterTurns: 'Pour une bataille en un nombre de tours.',
  budget: 'Pour les rondes à apparier.',
  crushingBonus: 'Au moins le double du score adverse.',
  marginToWin: 'En deçà, c’est un nul. Les 100 de The Old World sont de seconde main.',
  bestGames: 'Avec 0, toutes les parties comptent.',
  territories: 'Une bataille peut en mettre un en jeu, qui va au vainqueur.',
  territoriesToWin:
    'Ceux d’une équipe s’additionnent. Avec 0, la campagne va au bout de ses rondes.',
  recovery: 'Ce qui revient des figurines, socles ou PF perdus dans une bataille.',
  experience: 'Les unités gagnent des honneurs ; les détruites tirent séquelles ou blessures.',
  supply: 'Il rachète l’effectif perdu à son coût de liste, ou s’épargne.',
  underdog: 'Pour le camp qui a le moins de points de campagne, à l’appariement.',
  honourSteps: 'L’expérience à laquelle une unité lance les dés.',
  scenario: 'Quand le mode de choix n’en donne pas.',
  closedLists:
    'Les briefings, le bulletin et le classeur cachent alors la liste d’un joueur aux autres, jusqu’à la fin de la campagne.',
  gamesPerRound: 'Avec 0, pas de limite. Une partie en trop compte quand même pour l’adversaire.',
  scaleEveryScenario:
    'Sinon, la moindre avance gagne un scénario qui a ses propres points, et ceux-ci ne sont pas convertis.',
  poolLimit:
    'Au-dessus de 0, une liste est un vivier de cette valeur, où l’on coche la force de chaque partie.',
  moraleDisorderLasts: 'Elle reçoit alors un pion D1, même hors d’une mêlée.',
  orders:
    'Chaque ronde s’ouvre par des ordres, et ses batailles ont lieu là où les forces se rencontrent. Sinon, déplacez les forces à la main.',
  pace: 'Ce qu’une force peut dépenser en pas dans un tour. Chaque force peut avoir la sienne.',
  fog: 'Chaque camp ne voit que les forces et les prises proches des siennes. Ce que tous les joueurs partagent n’en montre aucune.',
  depotMark:
    'Une force proche d’une région amie portant cette marque est ravitaillée, ce que les règles peuvent tester.',
  walkoverOdds: '2 signifie deux contre un. Avec 0, toute bataille se joue.',
  regionsScore: 'La valeur des régions qu’un joueur tient s’ajoute à ses points.',
  homeValue: 'Elle est donnée à la distribution. Avec 0, ils ont la valeur habituelle.',
  barrenMark:
    'Une région portant cette marque ne compte pour rien, au classement comme dans les règles.',
} satisfies Translation<'settingHint'>
