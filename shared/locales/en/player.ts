export default {
  gone: 'That player is no longer in the campaign.',
  unknown: 'No player is named “{{name}}”.',
  nameTaken: 'There is already a player named “{{name}}”.',
  tooMany: 'A campaign has at most {{limit}} players.',
  ownHeir: '{{name}} already leads this army.',
  teamNameTaken: 'There is already a team named “{{name}}”.',
}
