import type { Translation } from '../catalogue'

export default {
  name: 'Ravitaillement',
  buy: '{{count}} pour {{cost}}',
  notMissing: 'Il ne manque à {{unit}} que {{missing}}.',
  buyBack: 'Racheter',
  offer: '{{unit}} : {{count}} à racheter pour {{cost}} de ravitaillement.',
} satisfies Translation<'supply'>
