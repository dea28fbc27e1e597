export default {
  board: 'Table board',
  vision: 'Vision index',
  desk: 'Battle desk',
  overview: 'Overview',
  players: 'Players',
  rounds: 'Rounds',
  standings: 'Standings',
  sheets: 'Sheets',
  settings: 'Settings',
  map: 'Territories',
  scenarios: 'Scenarios',
  reference: 'Rules',
}
