export default {
  title: 'Paste a list',
  hint: 'A builder’s text export, cells from a spreadsheet, or a unit a line such as “20 Spearmen, shields 180 pts”.',
  read: 'Read it',
}
