import type { Translation } from '../catalogue'

export default {
  cancel: 'Annuler',
  close: 'Fermer',
  done: 'Terminé',
  save: 'Enregistrer',
} satisfies Translation<'action'>
