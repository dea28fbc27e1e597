export default {
  armyMissing: 'The army of {{name}} is missing.',
  teamMissing: 'The team of {{name}} is missing.',
  idTwice: 'The id “{{id}}” is used twice.',
  idAhead: 'The id “{{id}}” is past lastId, which is {{lastId}}.',
  playerMissing: 'Round {{round}} refers to a player who does not exist.',
  seatedTwice: '{{name}} appears twice in round {{round}}.',
  tableTwice: 'Round {{round}} has two tables numbered {{table}}.',
  seatBroken: '{{place}} refers to a player or a roster that does not exist.',
  stray: '“{{id}}” refers to a player, an army or a territory that is not in the file.',
  missing: '“{{id}}” is referred to, but is not in the file.',
}
