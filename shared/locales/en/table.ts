export default {
  cell: 'Line {{line}}, column “{{column}}”: {{cause}}',
  openQuote: 'A quotation mark opened at line {{line}} is never closed.',
  spills:
    'Line {{line}} has more cells than the header. If a number has a comma in it, put it in quotes.',
  tooWide: 'Line {{line}} has more than the limit of {{limit}} columns.',
  tooManySheets: 'The workbook has more than the limit of {{limit}} sheets.',
  noNames:
    'No column of this table is known to name a unit or a player. Head one “Unit” or “Player”.',
  noUnits: 'This table has no column of units, so it is not an army list. Head one “Unit”.',
  columnsGuessed: 'The table has no header, so its columns were guessed from their cells.',
}
