export default {
  drawn: 'Paired by lot',
  level_one: 'Paired on {{count}} point',
  level_other: 'Paired on {{count}} points',
  gap_one: 'Paired {{count}} point apart',
  gap_other: 'Paired {{count}} points apart',
  fixture: 'A league fixture yet to play',
  rematch: 'A rematch that could not be avoided',
  teammates: 'Teammates, for want of an opponent',
  byHand: 'Set by the organizer',
  teams: '{{first}} against {{second}}',
  recorded: 'Arranged by the players',
}
