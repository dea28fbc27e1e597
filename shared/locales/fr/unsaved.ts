import type { Translation } from '../catalogue'

export default {
  title: 'Votre dernière modification n’est pas enregistrée',
  text: 'Rien d’autre n’est perdu. Corrigez le problème et réessayez, ou enregistrez la campagne ailleurs.',
  retry: 'Réessayer',
  discard: 'Abandonner la modification',
} satisfies Translation<'unsaved'>
