import type { Translation } from '../catalogue'

export default {
  division: 'Division',
  brigade: 'Brigade',
  general: 'Général',
  quality: 'Qualité',
  formation: 'Formation',
  strengthPoints: 'PF',
  activationPoints: 'PA',
  unit: 'Unité',
  models: 'Figurines',
  points: 'Points',
  pointsEach: 'Points par figurine',
  category: 'Catégorie',
  mount: 'Monture',
  options: 'Options',
  faction: 'Faction',
  player: 'Joueur',
  firstName: 'Prénom',
  team: 'Équipe',
} satisfies Translation<'column'>
