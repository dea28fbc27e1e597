export default {
  tooManyLines: 'The list has more than the limit of {{limit}} lines.',
  lineTooLong: 'Line {{line}} is longer than the limit of {{limit}} characters.',
  noModelCounts: 'This format gives no model counts: each unit has 1 until you set it.',
  noUnitCosts: 'This format gives no unit costs either, so the stated total is kept.',
  noStands:
    'This format gives no stands: troops have {{stands}}, and characters and machines 1, until you set them.',
  readLoosely:
    'The text gives no total to check against, so check that its units and costs were read correctly.',
  unreadLine: 'Line {{line}} was not read: {{text}}',
  unknownFormat:
    'This is not an army list that Bivouac reads. Use an export from a list builder, a spreadsheet, or text with one unit on each line, such as “20 Spearmen 180 pts”.',
  gameData: 'This is a list builder’s data file, not an army list. Export the roster itself.',
  isACampaign: 'This is a Bivouac campaign, not an army list.',
  unreadable: 'The file could not be read. It may be a folder, or have been moved.',
  tooLarge: 'The file is larger than the limit of {{limit}} MB for an army list.',
  unzipsTooLarge: 'The file unzips to more than the limit of {{limit}} MB.',
  damagedZip: 'The zip archive is damaged or incomplete.',
  zipWithoutList: 'The zip archive holds no army list.',
  zipOfSeveral: 'The zip archive holds {{count, list|lists}}. Unzip it and import them one by one.',
  tooManyUnits: 'The list has too many units: the limit is {{limit}} a roster.',
  textTooLong: 'The text is longer than the limit of {{limit}} characters for a list.',
  unpriced: 'No cost is given for {{units}}.',
  noUnits: 'The list has no units.',
  totalDiffers: 'The list states {{stated, point|points}}, but its units add up to {{summed}}.',
  overItsLimit: 'At {{points, point|points}}, the list is over its own limit of {{limit}}.',
  subtotalDiffers:
    'Line {{line}} states {{stated, point|points}}, which its units do not add up to.',
  underItsTitle: 'The title says {{title, point|points}}, but the units add up to {{summed}}.',
  costOfSeveral:
    'Line {{line}} was read as {{count, unit|units}} at {{each}} each, and no total confirms that.',
  secondCost:
    'The unit at line {{line}} has a second figure, which may be another unit or a total.',
  alliesUnknown: 'The text does not say which faction {{units}} belong to, so check their vision.',
  gearWithoutUnit: 'Line {{line}} is gear, but no unit stands above it.',
  oldWorkbook: 'This is an Excel 97 file. Open it and save it as .xlsx or .ods.',
  takenForTheTotal:
    'Line {{line}} costs as much as all the others, so it was taken for the total and not for a unit.',
  takenForASubtotal:
    'The figure on line {{line}} is the sum of the lines beside it, and was taken for a subtotal. If it is a unit, the stated total is wrong.',
  mayBeTheTotal:
    'The unit on line {{line}} costs about as much as all the others, or more. It may be a title or a total.',
}
