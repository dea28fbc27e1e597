export default {
  open: 'Swap players…',
  title: 'Swap two players',
  text: 'The two players trade places, whether they have a table, have the bye, or are absent this round.',
  first: 'This player',
  second: 'trades places with',
  submit: 'Swap',
}
