export default {
  open: 'Who takes the field…',
  title: '{{place}}: who takes the field',
  total: '{{points}} of {{budget, point|points}}',
  over: 'That is {{excess}} over the budget.',
  all: 'All',
  none: 'None',
  fromFile: 'From a list’s file…',
  paste: 'Or paste this game’s list here',
  strangers: 'Not in the army’s list, so not ticked: {{names}}.',
  noneInPool: 'No unit of that list is in this army.',
  notAtTable: '{{place}}: {{name}} does not play there.',
  unknownUnit: '{{player}} has no unit called “{{name}}”.',
  whichUnit: '{{player}} has no unit called just “{{name}}”, but has {{names}}.',
  versionOf: 'List of {{name}}',
  unpicked:
    'The force of {{name}} comes to {{points}} for a budget of {{budget}}. Bench the units that stayed out.',
}
