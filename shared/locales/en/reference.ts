export default {
  search: 'Search the rules',
  nothing: 'No rule has all of these words.',
  scripts: 'Other scenarios',
}
