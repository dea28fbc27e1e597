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
  hint: 'Ouvrez une ligne pour voir le détail des points.',
  legend: 'Un nombre souligné est le critère qui a départagé des joueurs à égalité de points.',
  notCounted: 'Non retenue',
  noGames: 'Aucune partie pour l’instant.',
  empty: 'Les joueurs apparaissent ici dès que vous les ajoutez.',
  tab: {
    table: 'Tableau',
    race: 'Évolution',
    armies: 'Armées',
    podium: 'Podium',
    forecast: 'Pronostic',
  },
  race: 'La place de chacun après chaque ronde ; les nombres sont les points de campagne.',
  noRace: 'Le graphique apparaît dès le premier résultat.',
  shortRound: 'R{{round}}',
  shared_one:
    '{{first}} et {{second}} sont à égalité avec {{count}} point, et aucun départage ne les sépare.',
  shared_other:
    '{{first}} et {{second}} sont à égalité avec {{count}} points, et aucun départage ne les sépare.',
  ahead_one:
    '{{first}} et {{second}} sont à égalité avec {{count}} point. {{first}} l’emporte sur « {{by}} » : {{own}} contre {{theirs}}.',
  ahead_other:
    '{{first}} et {{second}} sont à égalité avec {{count}} points. {{first}} l’emporte sur « {{by}} » : {{own}} contre {{theirs}}.',
  page: 'Voir sa page',
  teamOwn: 'compteurs d’équipe : {{points}}',
} satisfies Translation<'standings'>
