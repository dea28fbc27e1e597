export default {
  name: 'Supply',
  buy: '{{count}} for {{cost}}',
  notMissing: '{{unit}} has only {{missing}} to buy back.',
  buyBack: 'Buy back',
  offer: '{{unit}}: buy back {{count}} for {{cost}} in supply.',
}
