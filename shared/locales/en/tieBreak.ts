export default {
  opponents: { name: 'Opponents’ average points per game', short: 'Opponents' },
  difference: { name: 'Score difference', short: 'Difference' },
  scored: { name: 'Total score', short: 'Scored' },
  headToHead: { name: 'Head to head', short: 'Duels' },
  wins: { name: 'Number of wins', short: 'Wins' },
}
