export default {
  title: 'The map',
  tab: { map: 'Map', list: 'List', orders: 'Orders', rules: 'Rules of the map' },
  setUp:
    'Bivouac can draw a map of regions, hexagons or squares, alone or over your own picture. Existing territories keep their names and owners.',
  regions: 'Regions',
  generate: 'Draw a map',
  drawAgain: 'Draw another',
  picture: 'Use a picture…',
  remove: 'Remove the map, keep the territories',
  change: 'Change the map',
  hint: 'Click a region to edit it, or to put it at stake in a battle.',
  pinHint: 'Drag a pin, or move it with the arrows. Click it to put its territory at stake.',
  addOne: 'Add a territory',
  deal: 'Give a starting region to each player without one',
  toWin_one: 'Hold {{count}} territory to win the campaign.',
  toWin_other: 'Hold {{count}} territories to win the campaign.',
  stakeOn: 'Put at stake in a battle',
  bordering: 'Adjacent',
  notAPicture: 'This file is not a PNG, JPEG or WebP picture.',
  pictureTooLarge: 'A map’s picture is at most {{limit}} MB.',
  tooManyPixels:
    'The picture is {{width}} × {{height}} pixels, and a side can be at most {{limit}}.',
  layout: 'Kind of map',
  layouts: { regions: 'Regions', hex: 'Hexagons', square: 'Squares' },
  columns: 'Columns',
  rows: 'Rows',
  overPicture: 'Over the picture',
  pinsOnly: 'Show only pins on the picture',
  noPicture: 'This map has no picture.',
  tooManyCells: 'A map has at most {{limit}} cells.',
  tooFewCells:
    'This grid is too small for the {{count}} territories that are named, held or in use.',
  cellsUnlisted:
    'A cell is listed here once it has a name, a bonus or a scenario of its own. Click it on the map to give it one.',
  stage: 'The map, which can be moved and zoomed',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  tool: 'Tool',
  brush: 'What to paint',
  tools: {
    select: 'Select',
    order: 'Give orders',
    place: 'Move by hand',
    terrain: 'Paint terrain',
    owner: 'Paint owners',
    border: 'Borders',
  },
  toolHint: {
    order: 'Drag a force to order its march. Click a force or a region to see and edit it.',
    place:
      'Drag a force to put it in another region at once. Click a force or a region to edit it.',
    terrain:
      'Click or drag over regions to give them this terrain. The change applies from the next turn.',
    owner: 'Click or drag over regions to give them to this player.',
    border:
      'Click beside a border to change it, or drag across several to lay a road. Drag between two ports for a sea lane.',
  },
}
