export default {
  none: 'Other units',
  lords: 'Lords',
  heroes: 'Heroes',
  characters: 'Characters',
  core: 'Core',
  special: 'Special',
  rare: 'Rare',
  mercenaries: 'Mercenaries',
  allies: 'Allies',
}
