export default {
  open: 'Units fielded…',
  title: '{{place}}: units fielded',
  total: '{{points}} of {{budget, point|points}}',
  over: 'That is {{excess}} over the budget.',
  all: 'All',
  none: 'None',
  fromFile: 'From a list file…',
  paste: 'Or paste this game’s list here',
  strangers: 'These units are not in the army’s list, so they were not ticked: {{names}}.',
  noneInPool: 'No unit of that list is in this army.',
  notAtTable: '{{place}}: {{name}} does not play there.',
  unknownUnit: '{{player}} has no unit called “{{name}}”.',
  whichUnit: '{{player}} has no unit called exactly “{{name}}”, but has {{names}}.',
  versionOf: 'List of {{name}}',
  unpicked:
    '{{name}} fields {{points, point|points}} for a budget of {{budget}}. Mark the units that did not play as “Benched”.',
}
