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
  alarmChart: 'Chance that the alarm has sounded after each action',
  elixirChart: 'Elixir that the attacker can expect by then',
  note: 'The odds are exact. The Elixir shown comes only from failed vigilance rolls; add 5 for each unit eliminated.',
}
