export default {
  next: 'What to do next',
  toCome: 'To come',
  allStandings: 'Full standings',
  changes: 'Latest changes',
}
