export default {
  title: 'Chance of the title after round {{round}}',
  margin:
    'Based on {{seasons}} simulated seasons. Each percentage is accurate to ± {{margin, point|points}}, 19 times in 20.',
  working: 'Simulating seasons…',
  compare: 'Two presets, side by side',
  preset: 'Preset {{place}}',
  players: 'Players',
  rounds: 'Rounds',
  runaway: 'of simulated seasons are decided before the last round.',
  ownRunaway:
    'With this campaign’s settings, {{share}} of seasons are decided before the last round.',
  modelTitle: 'What the simulation assumes',
  model:
    'All players are equally good. One battle in ten is drawn; in the others, a side’s chance of winning is proportional to the square of the points that it can field. The winner loses 10 to 50 % of its army, and the loser 5 to 45 percentage points more. Pairing, scoring, recovery, supply, the underdog bonus and conquest follow the campaign’s settings. Honours, scenarios and advantages from the story are left out.',
  leftOut: {
    title: 'The simulation also leaves out:',
    free: 'Any game after a player’s first in a round. Players are paired by the Swiss system.',
    track: 'Points still to come from {{name}}.',
    rule: 'The rule “{{rule}}”',
    map: 'The marches to come, and the regions that they will win or lose.',
  },
}
