export default { attacker: 'Attacker', defender: 'Defender' }
