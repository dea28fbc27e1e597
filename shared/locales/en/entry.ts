export default {
  routed: 'The army of {{names}} routed',
  scoreOf: 'Score of {{names}}',
  hint: 'Type the two scores and press Enter. The menu at the end of a line has wins without scores, forfeits and postponements.',
  other: 'Other results for table {{table}}',
  clear: 'Clear the result',
  postponed: 'Postponed',
}
