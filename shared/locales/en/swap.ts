export default {
  open: 'Swap players…',
  title: 'Swap two players',
  text: 'Each takes the other’s place: a seat, the bye, or sitting this round out.',
  first: 'This player',
  second: 'trades places with',
  submit: 'Swap',
}
