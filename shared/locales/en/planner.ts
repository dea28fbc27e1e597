export default {
  title: 'Raid planner',
  intro:
    'Sketch the attacker’s approach as a list of actions, and see when the alarm is likely to sound.',
  add: 'Add an action',
  clear: 'Clear',
  remove: 'Remove action {{number}}',
  cell: '{{column}}, action {{number}}',
  action: 'Action',
  distance: 'Distance (cm)',
  obstacle: 'Obstacle',
  moreThanWalk: 'More than a walk',
  extraDie: 'Extra die',
  alarm: 'Alarm',
  alarmChart: 'Chance that the alarm has sounded, by each action',
  elixirChart: 'Elixir that the attacker can expect by then',
  note: 'The odds are exact. The Elixir is that of failed vigilance rolls; each unit eliminated adds 5.',
}
