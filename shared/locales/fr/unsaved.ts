import type { Translation } from '../catalogue'

export default {
  title: 'Votre dernière modification n’est pas enregistrée',
  text: 'Rien d’autre n’est perdu. Corrigez la cause et réessayez, ou enregistrez la campagne ailleurs.',
  retry: 'Réessayer',
  discard: 'Y renoncer',
} satisfies Translation<'unsaved'>
