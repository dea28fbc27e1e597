import type { Translation } from '../catalogue'

export default {
  missing: 'Il manque : {{name}}.',
  needsValue: 'L’option {{name}} attend une valeur.',
  unknownOption: 'Option inconnue : {{name}}.',
  unknownCommand: 'Commande inconnue : {{name}}.',
  tooManyArguments: 'Il y a trop d’arguments.',
  conflict: 'L’option {{name}} ne va pas avec l’autre option donnée.',
  badExtension: '{{path}} doit se terminer par : {{choices}}.',
  seeHelp: 'Ajoutez --help pour voir comment utiliser la commande.',
} satisfies Translation<'usage'>
