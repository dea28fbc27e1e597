import type { Translation } from '../catalogue'

export default {
  tooManyLines: 'Il dépasse la limite de {{limit}} lignes.',
  lineTooLong: 'La ligne {{line}} dépasse la limite de {{limit}} caractères.',
  noModelCounts:
    'Ce format ne donne pas les effectifs : chaque unité a 1 figurine tant que vous n’y changez rien.',
  noUnitCosts: 'Il ne donne pas non plus le coût des unités : le total annoncé est conservé.',
  noStands:
    'Ce format ne donne pas les plaquettes : les troupes en ont {{stands}}, les personnages et machines 1, tant que vous n’y changez rien.',
  readLoosely: 'Ce format est inconnu de Bivouac : il a été lu ligne à ligne. Vérifiez les unités.',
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
} satisfies Translation<'list'>
