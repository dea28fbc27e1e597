export default {
  title: 'Paste a list',
  hint: 'Paste a list builder’s text export, cells from a spreadsheet, or one unit on each line, such as “20 Spearmen, shields 180 pts”.',
  read: 'Read the list',
}
