import type { Translation } from '../catalogue'

export default {
  rank: 'Rang',
  player: 'Joueur',
  army: 'Armée',
  points: 'Points',
  played: 'Joués',
  won: 'Gagnés',
  drawn: 'Nuls',
  lost: 'Perdus',
  byes: 'Exempt',
  round: 'Ronde',
  opponent: 'Adversaire',
  sum: 'Total (pour les adversaires, la moyenne de leurs points par partie)',
  after: 'Classement après la ronde {{round}}',
  asOf: 'Ronde affichée',
  hint: 'Ouvrez une ligne pour en voir le calcul.',
  legend:
    'Un nombre souligné est le départage qui a placé le joueur parmi ceux à égalité de points.',
  notCounted: 'Non retenue',
  noGames: 'Aucune partie pour l’instant.',
  empty: 'Chaque joueur figure ici dès son inscription.',
  tab: {
    table: 'Tableau',
    race: 'La course',
    armies: 'Armées',
    podium: 'Podium',
    forecast: 'Pronostic',
  },
  race: 'La place de chacun après chaque ronde ; les nombres sont les points de campagne.',
  noRace: 'La course commence au premier résultat.',
  shortRound: 'R{{round}}',
  shared_one:
    '{{first}} et {{second}} ont chacun {{count}} point, et aucun départage ne les sépare.',
  shared_other:
    '{{first}} et {{second}} ont chacun {{count}} points, et aucun départage ne les sépare.',
  ahead_one:
    '{{first}} et {{second}} ont chacun {{count}} point. {{first}} l’emporte sur « {{by}} » : {{own}} contre {{theirs}}.',
  ahead_other:
    '{{first}} et {{second}} ont chacun {{count}} points. {{first}} l’emporte sur « {{by}} » : {{own}} contre {{theirs}}.',
  page: 'La page du joueur',
  teamOwn: 'ses compteurs : {{points}}',
} satisfies Translation<'standings'>
