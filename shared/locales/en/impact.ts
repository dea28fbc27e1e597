export default {
  title: '{{place}}: correct the result?',
  was: 'It was',
  becomes: 'It becomes',
  cleared: 'No result',
  nothing: 'Nothing else changes.',
  stands: 'Pairings, budgets and dice already rolled stay as they are.',
  submit: 'Correct it',
  of: {
    standings: 'Standings',
    territories: 'Territories',
    armies: 'Armies',
    misfits: 'Will no longer fit (to settle on the Overview)',
  },
  points: '{{name}}: {{points}} points instead of {{formerPoints}}.',
  rank: '{{name}}: rank {{rank}} instead of {{formerRank}}.',
  pointsAndRank:
    '{{name}}: {{points}} points instead of {{formerPoints}}, and rank {{rank}} instead of {{formerRank}}.',
  owner: '{{territory}} belongs to {{owner}} instead of {{former}}.',
  pastOwner:
    '{{territory}} belonged to {{owner}} instead of {{former}} until round {{round}}; it has changed hands since.',
  strength: '{{unit}} ({{name}}): strength {{now}} instead of {{former}}.',
  roll: '{{unit}} has a roll to make: {{table}}.',
  track: '{{subject}} ({{name}}): {{track}} {{now}} instead of {{former}}.',
  ownTrack: '{{name}}: {{track}} {{now}} instead of {{former}}.',
  marks: '{{unit}} ({{name}}): its marks change.',
}
