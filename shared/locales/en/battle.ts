export default {
  atTheDesk: '{{place}} has already begun at the battle desk. Choose “Start over” there first.',
  onBothSides: '{{name}} cannot be on both sides.',
  gone: 'That battle is no longer in the campaign.',
  unknownTable: 'Round {{round}} has no table {{table}}: it has {{count, table|tables}}.',
  alreadyFought:
    'Round {{round}}, table {{table}} already has a result or a reported one, or has begun at the desk. Clear the result or start the battle over first.',
}
