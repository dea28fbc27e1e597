import type { Translation } from '../catalogue'

export default {
  title: 'Importer',
  reading: 'Lecture des fichiers',
  pasted: 'Texte collé',
  ownerOf: 'Joueur pour {{source}}',
  ownerHint: 'À qui ? Choisir ou taper',
  newPlayer: 'Nouveau',
  unreadable: '{{source}} a été écarté. {{cause}}',
  doubled: 'Deux listes ont le même joueur.',
  unowned_one: '{{count}} liste n’a pas de joueur et sera écartée.',
  unowned_other: '{{count}} listes n’ont pas de joueur et seront écartées.',
  submit_one: 'Importer {{count}} liste',
  submit_other: 'Importer {{count}} listes',
  playersFound_one: '{{count}} joueur :',
  playersFound_other: '{{count}} joueurs :',
  header: 'Place de l’en-tête',
  headerAt: 'En-tête à la ligne {{line}}',
  noHeader: 'Pas d’en-tête',
  column: 'Colonne {{number}}',
  ignored: 'Ignorée',
  moreRows_one: 'Et {{count}} autre ligne.',
  moreRows_other: 'Et {{count}} autres lignes.',
  replacesAtTable:
    'Elle remplace la liste ici : {{places}}. Décochez si cette partie est déjà jouée.',
} satisfies Translation<'import'>
