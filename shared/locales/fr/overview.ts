import type { Translation } from '../catalogue'

export default {
  next: 'Que faire maintenant',
  toCome: 'À venir',
  allStandings: 'Classement complet',
  changes: 'Dernières modifications',
} satisfies Translation<'overview'>
