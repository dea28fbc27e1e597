import type { Translation } from '../catalogue'

export default {
  notACampaign: 'Ce n’est pas un fichier de campagne Bivouac.',
  notUnicode:
    'Ce n’est pas un fichier de campagne Bivouac, ou il est abîmé : ce n’est pas du texte UTF-8.',
  damaged: 'Le fichier de campagne est abîmé ; il a été laissé tel quel. {{cause}}',
  newer:
    'Cette campagne vient d’un Bivouac plus récent (version de format {{found}} ; celui-ci lit jusqu’à la {{known}}). Mettez Bivouac à jour pour l’ouvrir.',
  tooLarge: 'La campagne dépasse la limite de {{limit}} Mo.',
  notSaved: 'La modification n’a pas pu être enregistrée dans {{path}}. {{cause}}',
  exportOverCampaign:
    'Ce nom est celui d’un fichier de campagne, et un export ne remplace jamais une campagne. Choisissez un autre nom.',
  namesUnknown:
    'Cette campagne semble venir d’un Bivouac plus récent : elle nomme « {{name}} » (dans {{place}}), que celui-ci ne connaît pas. Mettez Bivouac à jour pour l’ouvrir.',
  wouldNotOpen:
    'La modification n’a pas été faite, car la campagne n’aurait plus pu être ouverte ensuite. {{cause}}',
  noneOpen: 'Aucune campagne n’est ouverte.',
  reloaded: 'Un autre programme a modifié la campagne ; elle a été rechargée.',
  lostTouch:
    '{{cause}} La campagne à l’écran est intacte : utilisez « Enregistrer sous » pour la garder.',
} satisfies Translation<'file'>
