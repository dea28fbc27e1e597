export default { reading: 'Our reading', ours: 'Ours', secondHand: 'Second-hand' }
