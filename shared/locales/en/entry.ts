export default {
  routed: 'The army of {{names}} routed',
  scoreOf: 'Score of {{names}}',
  hint: 'Type the two scores and press Enter. For a win without scores, a forfeit or a postponement, use the menu at the end of the line.',
  other: 'Other results for table {{table}}',
  clear: 'Clear the result',
  postponed: 'Postponed',
}
