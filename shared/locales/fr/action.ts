import type { Translation } from '../catalogue'

export default {
  cancel: 'Annuler',
  close: 'Fermer',
  done: 'Terminé',
} satisfies Translation<'action'>
