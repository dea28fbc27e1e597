import type { Translation } from '../catalogue'

export default {
  title: 'Historique',
  intro: 'Les {{limit}} dernières modifications peuvent être annulées, même après un redémarrage.',
  undoneTag: 'Annulé',
  undoWhat: 'Annuler : {{change}}',
  redoWhat: 'Rétablir : {{change}}',
  undone: 'Annulé : {{change}}',
  redone: 'Rétabli : {{change}}',
  nothingToUndo: 'Il n’y a rien à annuler.',
  nothingToRedo: 'Il n’y a rien à rétablir.',
  notYours: 'Quelqu’un d’autre a fait cette modification : {{change}}',
  noLongerFits:
    '« {{change}} » ne correspond plus à la campagne, dont le fichier a été modifié à la main.',
  builtUpon:
    'Impossible d’annuler « {{change}} », car une modification plus récente en dépend : « {{later}} ». Annulez d’abord celle-ci, dans l’Historique.',
} satisfies Translation<'history'>
