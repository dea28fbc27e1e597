import type { Translation } from '../catalogue'

export default {
  cell: 'Ligne {{line}}, colonne « {{column}} » : {{cause}}',
  openQuote: 'Un guillemet ouvert à la ligne {{line}} n’est jamais refermé.',
  spills:
    'La ligne {{line}} a plus de cellules que l’en-tête. Si un nombre contient une virgule, mettez-le entre guillemets.',
  tooWide: 'La ligne {{line}} dépasse la limite de {{limit}} colonnes.',
  tooManySheets: 'Le classeur dépasse la limite de {{limit}} feuilles.',
  noNames:
    'Aucune colonne de ce tableau ne nomme une unité ou un joueur. Intitulez-en une « Unité » ou « Joueur ».',
  noUnits:
    'Ce tableau n’a pas de colonne d’unités : ce n’est pas une liste d’armée. Intitulez-en une « Unité ».',
  columnsGuessed:
    'Le tableau n’a pas d’en-tête : ses colonnes ont été devinées d’après leurs cellules.',
  sheetSkipped: 'Une autre feuille a été écartée. {{cause}}',
  hiddenRows_one: 'La ligne masquée {{line}} a été écartée.',
  hiddenRows_other: '{{count}} lignes masquées ont été écartées, à partir de la ligne {{line}}.',
  unsavedFormulas_one:
    'La ligne {{line}} a une formule sans valeur enregistrée. Ouvrez le fichier dans un tableur et enregistrez-le à nouveau.',
  unsavedFormulas_other:
    '{{count}} lignes, à partir de la ligne {{line}}, ont une formule sans valeur enregistrée. Ouvrez le fichier dans un tableur et enregistrez-le à nouveau.',
} satisfies Translation<'table'>
