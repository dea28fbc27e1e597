export default {
  name: 'Supply',
  buy: '{{count}} for {{cost}}',
  notMissing: '{{unit}} is only short of {{missing}}.',
  tooDear: 'That costs {{cost}}, and the army has {{balance}} in supply.',
  balance: '{{balance}} in supply',
  buyBack: 'Buy back',
}
