export default {
  outOfTurn: 'That step is out of turn: the battle is not at that point.',
  closed: 'This battle is closed. Take back its last step to go on.',
  unknownUnit: 'That unit is not in this army.',
  alreadyDestroyed: '{{unit}} is already destroyed.',
  offTable: '{{unit}} is not on the table.',
  tooManyLosses: '{{unit}} cannot lose {{lost}}: it has {{left}} left.',
  otherOutcome: 'This step’s dice no longer give the outcome that was recorded.',
  misfit:
    'Step {{number}} of the log is no longer valid, and is kept as it is. {{cause}} Take it back to go on.',
}
