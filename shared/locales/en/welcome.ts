export default {
  napoleonic: 'A Napoleonic sample',
  napoleonicHint: 'Four corps, with orders of battle and morale tracks.',
  begin: 'Begin',
  new: 'New campaign',
  newHint: 'Name it, add the players, and pair the first round.',
  open: 'Open a campaign',
  openHint: 'Choose its file, or drop it on this window.',
  sample: 'Explore the sample',
  sampleHint: 'A campaign of eight players, already under way, to try things on.',
  recent: 'Recent campaigns',
  noRecent: 'The campaigns that you open will be listed here.',
  forget: 'Remove {{name}} from this list',
}
