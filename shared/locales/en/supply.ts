export default {
  name: 'Supply',
  buy: '{{count}} for {{cost}}',
  notMissing: '{{unit}} is only short of {{missing}}.',
  buyBack: 'Buy back',
  offer: '{{unit}}: {{count}} back for {{cost}} in supply.',
}
