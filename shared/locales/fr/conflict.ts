import type { Translation } from '../catalogue'

export default {
  title: 'Une autre copie a remplacé le fichier de cette campagne',
  intro:
    'Un autre programme (un dossier synchronisé, par exemple) a enregistré une copie à laquelle il manque certaines de vos modifications. Vous pouvez fusionner les deux, ou n’en garder qu’une.',
  held: {
    title: 'Dans cette fenêtre',
    own_one: 'Il manque cette modification au fichier :',
    own_other: 'Il manque ces {{count}} modifications au fichier :',
    nothing:
      'La copie de cette fenêtre est plus récente que le fichier, car des modifications y ont été annulées ou rétablies.',
    keep: 'Garder la copie affichée',
  },
  file: {
    title: 'Dans le fichier',
    own_one: 'Seul le fichier a cette modification :',
    own_other: 'Seul le fichier a ces {{count}} modifications :',
    nothing: 'Le fichier ne contient aucune modification absente de cette fenêtre.',
    keep: 'Garder la copie du fichier',
  },
  bothKept: 'Quel que soit votre choix, les deux copies sont gardées dans Fichier, Sauvegardes.',
  pending: 'Une autre copie avait remplacé le fichier.',
  gone: 'Le fichier et la fenêtre concordent de nouveau : il n’y a plus rien à choisir.',
  kept: 'La copie de cette fenêtre a été enregistrée dans le fichier.',
  took: 'La campagne continue avec la copie qui avait remplacé le fichier.',
} satisfies Translation<'conflict'>
