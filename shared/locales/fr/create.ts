import type { Translation } from '../catalogue'

export default {
  nameHint: 'La campagne d’hiver',
  saving:
    'Vous choisirez ensuite où enregistrer la campagne. Chaque modification sera alors enregistrée automatiquement.',
  submit: 'Créer…',
  shape: 'Type de campagne',
  details: 'Détails',
  sample: 'Exemple',
  sampleOf: 'Ouvrir un exemple : {{preset}}',
  last: 'Campagne dont reprendre les règles',
  otherFile: 'Un autre fichier…',
  compare: 'Le titre est-il souvent joué d’avance ?',
  backToDetails: 'Revenir aux détails',
  withRuleSet: 'Utiliser aussi les règles : {{name}}',
} satisfies Translation<'create'>
