export default {
  turns_one: 'The battle ends after its {{count}} turn.',
  turns_other: 'The battle ends after its {{count}} turns.',
  noUnits: 'No unit of {{names}} is left on the table.',
  generalLost: 'The army of {{names}} has lost its general, and routs.',
  halfLost: 'The army of {{names}} has lost {{lost, unit|units}} of {{units}}, and routs.',
  clock: 'The clock has run out, at {{total}}.',
  stopped: 'The referee ends the battle here.',
}
