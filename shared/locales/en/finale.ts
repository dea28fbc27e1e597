export default {
  byRounds_one: 'The campaign is over after {{count}} round.',
  byRounds_other: 'The campaign is over after {{count}} rounds.',
  byTerritories_one: '{{name}} holds {{count}} territory, which ends the campaign.',
  byTerritories_other: '{{name}} holds {{count}} territories, which ends the campaign.',
  holds_one: '{{name}} holds {{count}} territory.',
  holds_other: '{{name}} holds {{count}} territories.',
  awards: 'Awards',
  firstTeam: 'Winning team: {{names}}',
  byStory: 'The story ends at “{{title}}”, won by {{name}}.',
  byDrawnStory: 'The story ends at “{{title}}”, with no victor.',
  ofTheVictors: '{{name}} plays for {{team}}, the winning side.',
}
