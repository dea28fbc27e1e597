export default {
  crushing: 'Crushing win',
  win: 'Win',
  draw: 'Draw',
  loss: 'Loss',
  forfeit: 'Forfeit',
  bye: 'Bye',
}
