export default {
  routedLeader: 'Draw: the side ahead has routed',
  scores: '{{first}} {{firstScore}} – {{secondScore}} {{second}}',
  winner: 'Win for {{names}}',
  crushing: 'Crushing win for {{names}}',
  draw: 'Draw',
  tooClose: 'Draw: the lead is under {{margin}}',
  forfeit: 'Forfeit by {{names}}',
  doubleForfeit: 'Double forfeit',
  postponed: 'Postponed',
  row: '{{row}} for {{names}}',
  withPoints: '{{verdict}} ({{first}}–{{second}})',
  walkover: 'Won by {{names}} without a game',
}
