import type { Translation } from '../catalogue'

export default {
  reading: 'Notre lecture',
  ours: 'Notre ajout',
  secondHand: 'Seconde main',
} satisfies Translation<'provenance'>
