export default {
  hitUnharmed: '{{unit}}: hit, with no loss.',
  loses: {
    models_one: '{{unit}}: {{count}} model lost, {{left}} left.',
    models_other: '{{unit}}: {{count}} models lost, {{left}} left.',
    pf: '{{unit}}: {{count}} PF lost, {{left}} left.',
  },
  destroyed: '{{unit}}: destroyed.',
  closed: 'The result is confirmed: {{result}}.',
}
