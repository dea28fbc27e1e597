/** How the language itself is named and written. */
export default {
  name: 'English',
  locale: 'en-GB',
  decimalMark: '.',
  /** What Excel expects between the cells of a CSV file. */
  cellSeparator: ',',
}
