export default {
  turns_one: 'The battle ends after {{count}} turn.',
  turns_other: 'The battle ends after {{count}} turns.',
  noUnits: 'No unit of {{names}} is left on the table.',
  generalLost: 'The army of {{names}} has lost its general, and routs.',
  halfLost: 'The army of {{names}} has lost {{lost, unit|units}} of {{units}}, and routs.',
  clock: 'The clock has reached {{total}}, which ends the battle.',
  stopped: 'The referee ends the battle here.',
}
