export default {
  cell: 'Line {{line}}, column “{{column}}”: {{cause}}',
  openQuote: 'A quotation mark opened at line {{line}} is never closed.',
  spills:
    'Line {{line}} has more cells than the header. If a number has a comma in it, put it in quotes.',
  tooWide: 'Line {{line}} has more than the limit of {{limit}} columns.',
  tooManySheets: 'The workbook has more than the limit of {{limit}} sheets.',
  noNames:
    'No column of this table seems to hold units or players. Give one the heading “Unit” or “Player”.',
  noUnits:
    'This table has no column of units, so it is not an army list. Give one column the heading “Unit”.',
  columnsGuessed: 'The table has no header, so its columns were guessed from their cells.',
  sheetSkipped: 'Another sheet was left out. {{cause}}',
  hiddenRows_one: 'The hidden row {{line}} was left out.',
  hiddenRows_other: '{{count}} hidden rows were left out, from row {{line}} on.',
  unsavedFormulas_one:
    'Row {{line}} has a formula with no saved value. Open the file in a spreadsheet and save it again.',
  unsavedFormulas_other:
    '{{count}} rows, from row {{line}} on, have a formula with no saved value. Open the file in a spreadsheet and save it again.',
}
