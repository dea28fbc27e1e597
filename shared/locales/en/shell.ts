export default {
  saved: 'Saved',
  saving: 'Saving…',
  dropLists: 'Drop army lists, results or another copy of this campaign',
  dropCampaign: 'Drop a campaign file to open it',
  group: { campaign: 'Campaign', table: 'At the table', reference: 'Reference' },
}
