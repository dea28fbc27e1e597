export default {
  atTheDesk: '{{place}} has begun at the desk. Start it over there first.',
  onBothSides: '{{name}} cannot be on both sides.',
  gone: 'That battle is no longer in the campaign.',
  unknownTable: 'Round {{round}} has no table {{table}}: its last is table {{count}}.',
  alreadyFought:
    'Round {{round}}, table {{table}} already has a result, or has begun at the desk. Clear it first.',
}
