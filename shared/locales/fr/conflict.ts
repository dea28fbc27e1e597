import type { Translation } from '../catalogue'

export default {
  title: 'Une autre copie a remplacé le fichier de cette campagne',
  intro:
    'Un autre programme, tel un dossier synchronisé, a écrit une copie qui n’a pas toutes vos modifications. Vous pouvez fusionner les deux, ou continuer avec l’une d’elles.',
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
} satisfies Translation<'conflict'>
