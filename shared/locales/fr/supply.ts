import type { Translation } from '../catalogue'

export default {
  name: 'Ravitaillement',
  source: {
    budget: 'Part du budget : +{{amount}}',
    territories: 'Revenu des territoires : +{{amount}}',
  },
  buy: '{{count}} pour {{cost}}',
  notMissing: 'Il ne manque à {{unit}} que {{missing}}.',
  tooDear: 'Cela coûte {{cost}}, et l’armée a {{balance}} de ravitaillement.',
  counters: 'Autres compteurs',
  countersHint: 'Or, reliques ou autres, que vous donnez et retirez sur la page d’un joueur.',
  newCounter: 'Nouveau compteur',
  counterName: 'Nom du compteur',
  balance: '{{balance}} de ravitaillement',
  counter: '{{name}} : {{balance}}',
  buyBack: 'Racheter',
} satisfies Translation<'supply'>
