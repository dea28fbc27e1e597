import type { Translation } from '../catalogue'

export default {
  tooManyLines: 'Il dépasse la limite de {{limit}} lignes.',
  lineTooLong: 'La ligne {{line}} dépasse la limite de {{limit}} caractères.',
  noModelCounts:
    'Ce format ne donne pas les effectifs : chaque unité a 1 figurine tant que vous n’y changez rien.',
  noUnitCosts: 'Il ne donne pas non plus le coût des unités : le total annoncé est conservé.',
  noStands:
    'Ce format ne donne pas les plaquettes : les troupes en ont {{stands}}, les personnages et machines 1, tant que vous n’y changez rien.',
  readLoosely:
    'Le texte ne donne aucun total pour vérifier cette lecture : relisez ses unités et ses coûts.',
  unreadLine: 'La ligne {{line}} n’a pas été lue : {{text}}',
  unknownFormat:
    'Ce n’est pas une liste d’armée que Bivouac sait lire. Donnez l’export d’un éditeur de listes, un tableur, ou un texte avec une unité par ligne, comme « 20 Lanciers 180 pts ».',
  gameData:
    'C’est un fichier de données de jeu, pas une liste d’armée. Exportez la liste elle-même.',
  isACampaign: 'C’est une campagne Bivouac, pas une liste d’armée.',
  unreadable: 'Lecture impossible. C’est peut-être un dossier, ou il a été déplacé.',
  tooLarge: 'Il dépasse la limite de {{limit}} Mo pour une liste d’armée.',
  unzipsTooLarge: 'Une fois décompressé, il dépasse la limite de {{limit}} Mo.',
  damagedZip: 'L’archive zip est abîmée ou incomplète.',
  zipWithoutList: 'L’archive zip ne contient aucune liste d’armée.',
  zipOfSeveral:
    'L’archive zip contient {{count, liste|listes}}. Décompressez-la et donnez-les une à une.',
  tooManyUnits: 'La liste compte trop d’unités : la limite est de {{limit}}.',
  textTooLong: 'Il dépasse la limite de {{limit}} caractères pour une liste en texte.',
  unpriced: 'Aucun coût n’est indiqué pour {{units}}.',
  noUnits: 'La liste n’a aucune unité.',
  totalDiffers:
    'La liste annonce {{stated, point|points}}, mais ses unités en totalisent {{summed}}.',
  overItsLimit: 'Avec {{points, point|points}}, la liste dépasse sa propre limite de {{limit}}.',
  subtotalDiffers:
    'La ligne {{line}} annonce {{stated, point|points}}, ce que ses unités ne totalisent pas.',
  underItsTitle:
    'Le titre parle de {{title, point|points}}, et les unités en totalisent {{summed}}.',
  costOfSeveral:
    'La ligne {{line}} a été lue comme {{count, unité|unités}} à {{each}} chacune, et aucun total ne le confirme.',
  secondCost:
    'L’unité de la ligne {{line}} porte un second nombre, qui est peut-être une autre unité ou un total.',
  alliesUnknown:
    'Le texte ne dit pas à quelle faction appartiennent {{units}} : vérifiez leur vision.',
  gearWithoutUnit: 'La ligne {{line}} est un équipement, mais aucune unité ne la précède.',
  oldWorkbook: 'C’est un fichier Excel 97. Ouvrez-le et enregistrez-le en .xlsx ou en .ods.',
  takenForTheTotal:
    'La ligne {{line}} vaut autant que toutes les autres : elle a été prise pour le total, et non pour une unité.',
  takenForASubtotal:
    'Le nombre de la ligne {{line}} est la somme des lignes voisines, et a été pris pour un sous-total. Si c’est une unité, le total annoncé est faux.',
  mayBeTheTotal:
    'L’unité de la ligne {{line}} coûte à peu près autant que toutes les autres, ou plus. C’est peut-être un titre ou un total.',
} satisfies Translation<'list'>
