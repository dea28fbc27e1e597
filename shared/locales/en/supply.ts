export default {
  name: 'Supply',
  source: {
    budget: 'Share of the budget: +{{amount}}',
    territories: 'Income of the territories: +{{amount}}',
  },
  buy: '{{count}} for {{cost}}',
  notMissing: '{{unit}} is only short of {{missing}}.',
  tooDear: 'That costs {{cost}}, and the army has {{balance}} in supply.',
  counters: 'Other counters',
  countersHint: 'Gold, relics or the like, which you give and take on a player’s page.',
  newCounter: 'New counter',
  counterName: 'Name of the counter',
  balance: '{{balance}} in supply',
  counter: '{{name}}: {{balance}}',
  buyBack: 'Buy back',
}
