export default {
  ruin: 'Ruin',
  wall: 'Wall',
  other: 'Piece',
  wood: 'Wood',
  hill: 'Hill',
  village: 'Village',
  marsh: 'Marsh',
  attacker: 'Attacker',
  defender: 'Defender',
  objective: 'Objective',
}
