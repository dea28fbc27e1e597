import type { Translation } from '../catalogue'

export default {
  reading: 'Notre interprétation',
  ours: 'Notre ajout',
  secondHand: 'Règle empruntée',
} satisfies Translation<'provenance'>
