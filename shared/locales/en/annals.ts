export default {
  battle: '{{outcome}} against {{names}}',
  toPlay: 'To play against {{names}}',
  with: 'With {{names}}.',
  took: 'Took {{territory}}.',
  held: 'Held {{territory}}.',
  lostLand: 'Lost {{territory}}.',
  newArmy: 'Started a new army',
  handedOver: 'Handed the army over to {{name}}',
  inherited: 'Took over the army of {{name}}',
  holds: 'Holds {{names}}.',
  scores: '{{result}}.',
}
