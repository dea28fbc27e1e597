import type { Translation } from '../catalogue'

export default {
  routedLeader: 'Nul : le camp en tête est en déroute',
  scores: '{{first}} {{firstScore}} – {{secondScore}} {{second}}',
  winner: 'Victoire pour {{names}}',
  crushing: 'Victoire écrasante pour {{names}}',
  draw: 'Match nul',
  tooClose: 'Nul : moins de {{margin}} d’écart',
  forfeit: 'Forfait : {{names}}',
  doubleForfeit: 'Double forfait',
  postponed: 'Partie reportée',
  row: '{{row}} pour {{names}}',
  withPoints: '{{verdict}} ({{first}}–{{second}})',
  walkover: 'Victoire sans combat pour {{names}}',
} satisfies Translation<'result'>
