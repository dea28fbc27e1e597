export default {
  tooManyLines: 'It has more than the limit of {{limit}} lines.',
  lineTooLong: 'Line {{line}} is longer than the limit of {{limit}} characters.',
  noModelCounts: 'This format gives no model counts: each unit has 1 until you set it.',
  noUnitCosts: 'It gives no unit costs either, so the stated total is kept.',
  noStands:
    'This format gives no stands: troops have {{stands}}, and characters and machines 1, until you set them.',
  readLoosely:
    'The text states no total to check this reading against, so look its units and costs over.',
  unreadLine: 'Line {{line}} was not read: {{text}}',
  unknownFormat:
    'This is not an army list that Bivouac reads. Give a builder’s export, a spreadsheet, or text with a unit a line, such as “20 Spearmen 180 pts”.',
  gameData: 'This is a builder’s data file, not an army list. Export the roster itself.',
  isACampaign: 'This is a Bivouac campaign, not an army list.',
  unreadable: 'It could not be read. It may be a folder, or have been moved.',
  tooLarge: 'It is larger than the limit of {{limit}} MB for an army list.',
  unzipsTooLarge: 'It unzips to more than the limit of {{limit}} MB.',
  damagedZip: 'The zip archive is damaged or incomplete.',
  zipWithoutList: 'The zip archive holds no army list.',
  zipOfSeveral: 'The zip archive holds {{count, list|lists}}. Unzip it and give them one by one.',
  tooManyUnits: 'It has too many units: the limit is {{limit}} a roster.',
  textTooLong: 'It has more than the limit of {{limit}} characters for a list in text.',
  unpriced: 'No cost is given for {{units}}.',
  noUnits: 'The list has no units.',
  totalDiffers: 'The list states {{stated, point|points}}, but its units add up to {{summed}}.',
  overItsLimit: 'At {{points, point|points}}, the list is over its own limit of {{limit}}.',
  subtotalDiffers:
    'Line {{line}} states {{stated, point|points}}, which its units do not add up to.',
  underItsTitle: 'The title speaks of {{title, point|points}}, and the units add up to {{summed}}.',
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
