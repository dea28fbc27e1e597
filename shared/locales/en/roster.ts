export default {
  joined: 'with {{name}}',
  linkedTwice: 'In the list of {{name}}, two units are linked to the same veteran unit.',
  noRoomForGenerals_one:
    'With the general appointed for {{name}}, this list passes the limit of {{limit}} units. Remove that general, or shorten the list.',
  noRoomForGenerals_other:
    'With the {{count}} generals appointed for {{name}}, this list passes the limit of {{limit}} units. Remove some of them, or shorten the list.',
  hostIsCharacter: '{{name}} is a character: only troops can be joined.',
  notACharacter: '{{name}} is not a character, and so cannot join a unit.',
  gone: 'That roster is no longer in the campaign.',
  unit: 'Unit',
  models: 'Models',
  points: 'Points',
  mount: 'Mount',
  general: 'General',
  total: 'Total',
  none: 'No list yet',
  noneHint:
    'Drop or paste a list for {{name}} here, or type it in from paper. A player without one is still paired and scored.',
  noPoints: 'points not given',
  untitled: 'Untitled list',
  choose: 'Choose a list…',
  replace: 'New list…',
  versions: 'Version of the list',
  version: 'Version {{number}}, {{date}}',
  formerUnit: 'A former unit',
}
