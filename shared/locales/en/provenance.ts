export default { reading: 'Our interpretation', ours: 'Our addition', secondHand: 'Borrowed rule' }
