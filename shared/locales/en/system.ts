export default {
  swiss: 'Swiss',
  swissHint: 'Players meet those nearest to them in points.',
  league: 'League',
  leagueHint: 'Everyone meets everyone in turn.',
  free: 'Free play',
  freeHint: 'Players challenge whom they like.',
  teams: 'Team against team',
  teamsHint: 'Each team meets every other in turn.',
}
