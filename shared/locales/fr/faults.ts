import type { Translation } from '../catalogue'
import type { faults as original } from '../en/faults'

export const faults: Translation<typeof original> = {
  input: {
    newerFile: 'Ce fichier vient d’un Bivouac plus récent.',
    fileTooLarge: 'Il dépasse la limite de {{limit}} Mo.',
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
      'Il s’interrompt à la ligne {{line}}, colonne {{column}}, comme s’il avait été tronqué.',
  },
  list: {
    tooManyLines: 'Il dépasse la limite de {{limit}} lignes.',
    lineTooLong: 'La ligne {{line}} dépasse la limite de {{limit}} caractères.',
    noModelCounts:
      'Ce format ne donne pas les effectifs : chaque unité a 1 figurine tant que vous n’y changez rien.',
    noUnitCosts: 'Il ne donne pas non plus le coût des unités : le total annoncé est conservé.',
    noStands:
      'Ce format ne donne pas les plaquettes : les troupes en ont {{stands}}, les personnages et machines 1, tant que vous n’y changez rien.',
    readLoosely:
      'Ce format est inconnu de Bivouac : il a été lu ligne à ligne. Vérifiez les unités.',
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
      'L’archive zip contient {{count}} listes. Décompressez-la et donnez-les une à une.',
    tooManyUnits: 'La liste compte trop d’unités : la limite est de {{limit}}.',
    textTooLong: 'Il dépasse la limite de {{limit}} caractères pour une liste en texte.',
    unpriced: 'Aucun coût n’est indiqué pour {{units}}.',
    noUnits: 'La liste n’a aucune unité.',
    totalDiffers: 'La liste annonce {{stated}} points, mais ses unités en totalisent {{summed}}.',
    overItsLimit: 'Avec {{points}} points, la liste dépasse sa propre limite de {{limit}}.',
  },
  table: {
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
  },
  column: {
    division: 'Division',
    brigade: 'Brigade',
    general: 'Général',
    quality: 'Qualité',
    formation: 'Formation',
    strengthPoints: 'PF',
    activationPoints: 'PA',
    unit: 'Unité',
    models: 'Figurines',
    points: 'Points',
    pointsEach: 'Points par figurine',
    category: 'Catégorie',
    mount: 'Monture',
    options: 'Options',
    faction: 'Faction',
    player: 'Joueur',
    firstName: 'Prénom',
    team: 'Équipe',
  },
  file: {
    notACampaign: 'Ce n’est pas un fichier de campagne Bivouac.',
    notUnicode:
      'Ce n’est pas un fichier de campagne Bivouac, ou il est abîmé : ce n’est pas du texte UTF-8.',
    damaged: 'Le fichier de campagne est abîmé ; il a été laissé tel quel. {{cause}}',
    newer:
      'Cette campagne vient d’un Bivouac plus récent (version de format {{found}} ; celui-ci lit jusqu’à la {{known}}). Mettez Bivouac à jour pour l’ouvrir.',
    tooLarge: 'La campagne dépasse la limite de {{limit}} Mo.',
    notSaved: 'La modification n’a pas pu être enregistrée dans {{path}}. {{cause}}',
    exportOverCampaign:
      'C’est le nom d’un fichier de campagne, et un export ne remplace jamais une campagne.',
    namesUnknown:
      'Cette campagne semble venir d’un Bivouac plus récent : elle nomme « {{name}} » (dans {{place}}), que celui-ci ne connaît pas. Mettez Bivouac à jour pour l’ouvrir.',
    wouldNotOpen:
      'La modification n’a pas été faite, car la campagne n’aurait plus pu être ouverte ensuite. {{cause}}',
    noneOpen: 'Aucune campagne n’est ouverte.',
    reloaded: 'Un autre programme a modifié la campagne ; elle a été rechargée.',
    lostTouch:
      '{{cause}} La campagne à l’écran est intacte : utilisez « Enregistrer sous » pour la garder.',
  },
  conflict: {
    title: 'Une autre copie a remplacé le fichier de cette campagne',
    intro:
      'Un autre programme, un dossier synchronisé par exemple, a écrit une copie qui n’a pas toutes vos modifications. Avec laquelle voulez-vous continuer ?',
    held: {
      title: 'Dans cette fenêtre',
      own_one: 'Il manque cette modification au fichier :',
      own_other: 'Il manque ces {{count}} modifications au fichier :',
      nothing:
        'Elle est plus avancée que le fichier, car des modifications y ont été annulées ou rétablies.',
      keep: 'Garder celle de la fenêtre',
    },
    file: {
      title: 'Dans le fichier',
      own_one: 'Seul le fichier a cette modification :',
      own_other: 'Seul le fichier a ces {{count}} modifications :',
      nothing: 'Elle n’a aucune modification qui lui soit propre.',
      keep: 'Prendre celle du fichier',
    },
    bothKept: 'Quel que soit votre choix, les deux sont gardées dans Fichier, Sauvegardes.',
    pending: 'Une autre copie avait remplacé le fichier.',
    gone: 'Le fichier et la fenêtre concordent de nouveau : il n’y a plus rien à choisir.',
    kept: 'La campagne de cette fenêtre est de retour dans le fichier.',
    took: 'La copie qui avait remplacé le fichier a été reprise.',
  },
  repair: {
    made: 'Cette campagne avait un défaut qui l’empêchait de s’ouvrir ; elle a été réparée.',
    rolls_one: 'Un jet pour l’armée d’un joueur retiré a été supprimé.',
    rolls_other: '{{count}} jets pour les armées de joueurs retirés ont été supprimés.',
    generals_one: 'Le général {{names}} a été ôté d’une liste qui dépassait {{limit}} unités.',
    generals_other:
      'Les généraux {{names}} ont été ôtés de listes qui dépassaient {{limit}} unités.',
    prices_one: 'Un renfort au prix négatif est désormais gratuit.',
    prices_other: '{{count}} renforts aux prix négatifs sont désormais gratuits.',
    pieces_one: 'Un élément de décor au contour impossible a été ôté de son plateau.',
    pieces_other:
      '{{count}} éléments de décor aux contours impossibles ont été ôtés de leurs plateaux.',
    picture:
      'La carte a été retirée, car son image est restée dans le dossier de sauvegardes d’où vient ce fichier.',
    kept: 'Le fichier d’origine est parmi les sauvegardes.',
    untouched:
      'Aucune sauvegarde n’a pu être faite : le fichier reste tel quel tant que ce n’est pas possible.',
  },
  damage: {
    armyMissing: 'L’armée de {{name}} est introuvable.',
    teamMissing: 'L’équipe de {{name}} est introuvable.',
    idTwice: 'L’identifiant « {{id}} » sert deux fois.',
    idAhead: 'L’identifiant « {{id}} » dépasse lastId, qui vaut {{lastId}}.',
    playerMissing: 'La ronde {{round}} cite un joueur qui n’existe pas.',
    seatedTwice: '{{name}} figure deux fois dans la ronde {{round}}.',
    tableTwice: 'La ronde {{round}} a deux tables numérotées {{table}}.',
    seatBroken: '{{place}} cite un joueur ou une liste qui n’existe pas.',
    stray: '« {{id}} » renvoie à un joueur, une armée ou un territoire absent du fichier.',
    missing: 'Le fichier renvoie à « {{id}} », qui n’y figure pas.',
  },
  disk: {
    missing: 'Le fichier ou son dossier n’existe pas.',
    isAFolder: 'C’est un dossier, pas un fichier.',
    exists:
      'Un fichier de ce nom existe déjà, et Bivouac n’en écrase jamais. Choisissez un autre nom.',
    forbidden: 'L’accès à ce fichier ou à son dossier est refusé.',
    readOnly: 'Le fichier ou son disque est en lecture seule.',
    full: 'Le disque est plein.',
    busy: 'Le fichier est retenu par un autre programme, un antivirus ou un outil de synchronisation par exemple. Réessayez dans un instant.',
    nameTooLong: 'Le nom du fichier est trop long.',
    locked:
      'Un autre programme (processus {{pid}} sur {{host}}) le verrouille depuis trop longtemps. Si ce programme n’existe plus, supprimez {{lock}}.',
    other: 'Le système a refusé, avec l’erreur {{code}}.',
  },
}
