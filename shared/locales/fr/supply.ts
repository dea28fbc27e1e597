import type { Translation } from '../catalogue'

export default {
  name: 'Ravitaillement',
  buy: '{{count}} pour {{cost}}',
  notMissing: 'Il ne manque à {{unit}} que {{missing}}.',
  tooDear: 'Cela coûte {{cost}}, et l’armée a {{balance}} de ravitaillement.',
  balance: '{{balance}} de ravitaillement',
  buyBack: 'Racheter',
} satisfies Translation<'supply'>
