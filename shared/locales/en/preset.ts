export default {
  last: {
    name: 'Same as last season',
    text: 'The settings, scenarios, story and map of an earlier campaign.',
  },
  notOne: 'This is not a Bivouac preset.',
  open: 'Open a preset file…',
  export: 'Export these rules as a preset…',
  sets: 'What this preset includes',
}
