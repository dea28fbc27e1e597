export default {
  opponents: { name: 'Mean of the opponents’ points a game', short: 'Opponents' },
  difference: { name: 'Score difference', short: 'Difference' },
  scored: { name: 'Score made', short: 'Scored' },
  headToHead: { name: 'Head to head', short: 'Duels' },
  wins: { name: 'Number of wins', short: 'Wins' },
}
