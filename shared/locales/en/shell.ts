export default {
  saved: 'Saved',
  saving: 'Saving…',
  dropLists: 'Drop army lists to import them',
  dropCampaign: 'Drop a campaign file to open it',
}
