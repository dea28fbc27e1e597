export default {
  drawn: 'Paired at random',
  level_one: 'Both on {{count}} point',
  level_other: 'Both on {{count}} points',
  gap_one: 'Paired {{count}} point apart',
  gap_other: 'Paired {{count}} points apart',
  fixture: 'A league fixture yet to play',
  rematch: 'A rematch that could not be avoided',
  teammates: 'Teammates: no other opponent was free',
  byHand: 'Set by the organizer',
  teams: '{{first}} against {{second}}',
  recorded: 'Arranged by the players',
}
