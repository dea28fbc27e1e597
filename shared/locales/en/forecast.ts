export default {
  title: 'Chance of the title after round {{round}}',
  margin:
    'A simulation of {{seasons}} seasons. Each figure is good to ± {{margin, point|points}}, 19 times in 20.',
  working: 'Playing the seasons…',
  compare: 'Two presets, side by side',
  preset: 'Preset {{place}}',
  players: 'Players',
  rounds: 'Rounds',
  runaway: 'of simulated seasons are decided before the last round.',
  ownRunaway:
    'With this campaign’s settings, {{share}} of seasons are decided before the last round.',
  modelTitle: 'The model',
  model:
    'All players are equally good. One battle in ten is drawn; the others go by the square of the points that each side can field. The winner loses 10 to 50 % of its army, and the loser 5 to 45 points more. Pairing, scoring, recovery, supply, the underdog and conquest follow the campaign’s settings. Honours, scenarios and the story’s edges are left out.',
  leftOut: {
    title: 'It also leaves out:',
    free: 'Games past one a round. Players are paired as in a Swiss.',
    track: 'Points still to come from {{name}}.',
    rule: 'The rule “{{rule}}”',
    map: 'The marches to come, and the regions that they will win or lose.',
  },
}
