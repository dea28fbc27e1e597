export default {
  'old-world': 'Warhammer: The Old World',
  legion: 'Star Wars: Legion',
  warmaster: 'Warmaster',
  confrontation: 'Confrontation',
  napoleonic: 'Napoleonic',
  other: 'Another game',
}
