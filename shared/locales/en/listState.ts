export default {
  missing: 'No list',
  stale: 'Old list',
  over: '{{excess}} over',
  checked: 'Checked',
  check: 'Checked for round {{round}}',
  overBudget: 'This list is {{excess, point|points}} over the budget of {{budget}}.',
}
