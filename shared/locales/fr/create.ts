import type { Translation } from '../catalogue'

export default {
  nameHint: 'La campagne d’hiver',
  saving:
    'Vous choisirez ensuite où ranger son fichier. Chaque modification s’y enregistrera seule.',
  submit: 'Créer…',
  shape: 'Genre de campagne',
  details: 'Détails',
  sample: 'Exemple',
  sampleOf: 'Ouvrir un exemple : {{preset}}',
  last: 'La campagne à reprendre',
  otherFile: 'Un autre fichier…',
  compare: 'Un meneur s’échappe-t-il souvent ?',
  backToDetails: 'Revenir aux détails',
} satisfies Translation<'create'>
