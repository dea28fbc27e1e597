import type { Translation } from '../catalogue'

export default {
  tooManyLines: 'La liste dépasse la limite de {{limit}} lignes.',
  lineTooLong: 'La ligne {{line}} dépasse la limite de {{limit}} caractères.',
  noModelCounts:
    'Ce format ne donne pas les effectifs : chaque unité a 1 figurine tant que vous n’y changez rien.',
  noUnitCosts:
    'Ce format ne donne pas non plus le coût des unités : le total annoncé est conservé.',
  noStands:
    'Ce format ne donne pas les plaquettes : les troupes en ont {{stands}}, les personnages et machines 1, tant que vous n’y changez rien.',
  readLoosely:
    'Le texte ne donne aucun total de contrôle : vérifiez que les unités et les coûts ont été bien lus.',
  unreadLine: 'La ligne {{line}} n’a pas été lue : {{text}}',
  unknownFormat:
    'Ce n’est pas une liste d’armée que Bivouac sait lire. Utilisez l’export d’un éditeur de listes, un tableur, ou un texte avec une unité par ligne, comme « 20 Lanciers 180 pts ».',
  gameData:
    'C’est un fichier de données de jeu, pas une liste d’armée. Exportez la liste elle-même.',
  isACampaign: 'C’est une campagne Bivouac, pas une liste d’armée.',
  unreadable: 'Le fichier n’a pas pu être lu. C’est peut-être un dossier, ou il a été déplacé.',
  tooLarge: 'Le fichier dépasse la limite de {{limit}} Mo pour une liste d’armée.',
  unzipsTooLarge: 'Une fois décompressé, le fichier dépasse la limite de {{limit}} Mo.',
  damagedZip: 'L’archive zip est abîmée ou incomplète.',
  zipWithoutList: 'L’archive zip ne contient aucune liste d’armée.',
  zipOfSeveral:
    'L’archive zip contient {{count, liste|listes}}. Décompressez-la et importez les listes une à une.',
  tooManyUnits: 'La liste compte trop d’unités : la limite est de {{limit}}.',
  textTooLong: 'Le texte dépasse la limite de {{limit}} caractères pour une liste.',
  unpriced: 'Aucun coût n’est indiqué pour {{units}}.',
  noUnits: 'La liste n’a aucune unité.',
  totalDiffers:
    'La liste annonce {{stated, point|points}}, mais ses unités en totalisent {{summed}}.',
  overItsLimit: 'Avec {{points, point|points}}, la liste dépasse sa propre limite de {{limit}}.',
  subtotalDiffers:
    'La ligne {{line}} annonce {{stated, point|points}}, ce qui ne correspond pas au total de ses unités.',
  underItsTitle:
    'Le titre indique {{title, point|points}}, mais les unités en totalisent {{summed}}.',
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
