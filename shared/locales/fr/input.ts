import type { Translation } from '../catalogue'

export default {
  newerFile: 'Ce fichier vient d’un Bivouac plus récent.',
  fileTooLarge: 'Le fichier dépasse la limite de {{limit}} Mo.',
  xmlEntities:
    'Le XML emploie ses propres entités (ligne {{line}}, colonne {{column}}), que Bivouac ne développe jamais.',
  atField: '{{place}} : {{cause}}',
  at: '{{place}} : {{cause}}',
  invalid: 'Cette valeur n’est pas valable.',
  missing: 'Il manque une valeur.',
  quotedNumber: '« {{found}} » est du texte ; écrivez le nombre sans guillemets.',
  notANumber: '« {{text}} » n’est pas un nombre.',
  ambiguousNumber:
    '« {{text}} » peut se lire de deux façons. Écrivez {{whole}}, ou mettez moins de décimales.',
  notWhole: '« {{found}} » n’est pas un nombre entier.',
  notYesOrNo: '« {{found}} » n’est ni true ni false.',
  notText: '« {{found}} » n’est pas un texte.',
  notAList: '« {{found}} » n’est pas une liste.',
  notAGroup: '« {{found}} » n’est pas un groupe de champs.',
  notOneOf: '« {{found}} » ne fait pas partie de : {{choices}}.',
  unknownFields: 'Champ inconnu : {{fields}}.',
  emptyText: 'Ce champ ne peut pas être vide.',
  tooSmall: '{{found}} est trop petit : le minimum est {{limit}}.',
  tooBig: '{{found}} est trop grand : la limite est {{limit}}.',
  tooFew: 'Il y a trop peu d’éléments : le minimum est {{limit}}.',
  tooMany: 'Il y a trop d’éléments : la limite est {{limit}}.',
  tooLong: 'Le texte dépasse la limite de {{limit}} caractères.',
  tooDeep: 'L’imbrication dépasse la limite de {{limit}} niveaux.',
  emptyFile: 'Le fichier est vide.',
  badJson: 'Le JSON est incorrect à la ligne {{line}}, colonne {{column}}.',
  badXml: 'Le XML est incorrect à la ligne {{line}}, colonne {{column}}.',
  cutShort:
    'Le fichier s’interrompt à la ligne {{line}}, colonne {{column}}, comme s’il avait été tronqué.',
  notADay: '« {{found}} » n’est pas une date au format 2026-03-14.',
  tooManyTags: 'Ce fichier dépasse la limite de {{limit}} éléments.',
  notUtf8: 'Ce fichier n’est pas du texte UTF-8. Enregistrez-le en UTF-8, puis réessayez.',
  unknownEncoding:
    'Ce texte est en {{encoding}}, que Bivouac ne sait pas lire. Enregistrez-le en UTF-8.',
} satisfies Translation<'input'>
