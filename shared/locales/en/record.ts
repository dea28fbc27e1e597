export default {
  open: 'Record a game…',
  title: 'Record a game',
  player: 'Player of side {{side}}',
  ally: 'Ally {{number}} of side {{side}}',
  score: 'Score of side {{side}}',
  addAlly: 'Add an ally to side {{side}}',
  hint: 'The first letters of a name are enough.',
  asGuest: '“{{name}}” is a guest from outside the club',
  unknown:
    '“{{name}}” is not one player of the campaign. Type more of the name, or tick that it is a guest.',
  submit: 'Record it',
  delete: 'Delete the game',
  date: 'Date of the game',
  change: 'Change the date or the budgets…',
  skipped: {
    void: 'Void',
    round: 'Past the round’s limit',
    opponent: 'Past the limit against this opponent',
  },
  skippedFor: 'Does not count for {{name}}. {{why}}.',
  dateOrToday: 'Date, if not today',
}
