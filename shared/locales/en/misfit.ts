export default {
  title: 'Inconsistencies',
  intro:
    'These entries no longer agree with the rest of the campaign. Fix each one, or keep it as it is.',
  letStand: 'Keep as it is',
  stake: '{{place}}: {{territory}} was at stake, but {{owner}} held it and was not at that table.',
  withdrawStake: 'Remove the stake',
  forfeit: '{{place}} has losses, but was settled by a forfeit.',
  honour:
    '{{unit}} rolled the honour “{{mark}}” after round {{round}}, but had not earned it by then.',
  scar: '{{unit}} rolled “{{mark}}” after round {{round}}, but was not destroyed in that round.',
  removeRoll: 'Remove the roll',
  overspent:
    '{{unit}} bought {{amount}} back after round {{round}}, with supply that the army did not have.',
  overbought: '{{unit}} bought {{amount}} back after round {{round}}, more than it had lost.',
  cancelPurchase: 'Cancel the purchase',
  best: '{{place}}: {{unit}} is marked as the loser’s best unit, but its side did not lose.',
  unmark: 'Clear the best unit',
  losses: '{{place}}: {{unit}} lost {{lost}}, but would have had only {{strength}}.',
  cap: 'Reduce the losses to {{strength}}',
  chapter: 'Round {{round}} plays “{{title}}”, but the story now leads to “{{due}}”.',
  followStory: 'Follow the story',
  roll: '{{unit}} rolled “{{mark}}” after round {{round}}, but no rule asks for that roll.',
  barred: '{{what}}, after round {{round}}: its conditions were not met.',
  unpaid: '{{what}}, after round {{round}}: it cost more than was available.',
  cancelAction: 'Cancel the action',
  trimPurchase: 'Buy only {{amount}}',
  afterTheEnd: 'Round {{round}} plays “{{title}}”, but the story would have ended before it.',
  dead: '{{place}}: {{unit}} took the field, but had died before.',
  bench: 'Leave it out of that game',
  move: 'Round {{round}}: {{name}} set out from or fought in {{expected}}, but after a correction it was in {{found}}. The move is kept.',
  moveWhileOff:
    'Round {{round}}: {{name}} set out from or fought in {{expected}}, but after a correction it had been scattered. The move is kept.',
  meeting:
    'Round {{round}}: after a correction, {{names}} were together in {{region}} without a battle. They fight in the next turn if they are still there.',
}
