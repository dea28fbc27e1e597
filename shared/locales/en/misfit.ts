export default {
  title: 'No longer fits',
  intro: 'These were kept as they were entered. Settle each, or let it stand.',
  letStand: 'Let it stand',
  stake: '{{place}}: {{territory}} was at stake, but {{owner}} held it and was not at that table.',
  withdrawStake: 'Withdraw the stake',
  forfeit: '{{place}} has losses, but was settled by a forfeit.',
  honour:
    '{{unit}} rolled the honour “{{mark}}” after round {{round}}, and had not earned it by then.',
  scar: '{{unit}} rolled “{{mark}}” after round {{round}}, and was not destroyed in it.',
  removeRoll: 'Remove the roll',
  overspent:
    '{{unit}} bought {{amount}} back after round {{round}}, with supply that the army did not have.',
  overbought: '{{unit}} bought {{amount}} back after round {{round}}, more than it had lost.',
  cancelPurchase: 'Cancel the purchase',
  best: '{{place}}: {{unit}} is marked as the loser’s best unit, but its side did not lose.',
  unmark: 'Remove the mark',
  losses: '{{place}}: {{unit}} lost {{lost}}, but would have had only {{strength}}.',
  cap: 'Count {{strength}} lost',
  chapter: 'Round {{round}} plays “{{title}}”, but the story now leads to “{{due}}”.',
  followStory: 'Follow the story',
}
