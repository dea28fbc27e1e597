import type { Translation } from '../catalogue'

export default {
  name: { honours: 'Honneurs', scars: 'Séquelles', injuries: 'Blessures' },
  hole: 'Aucune ligne n’est prévue pour un total de {{total}}.',
  overlap: 'Un total de {{total}} donne à la fois « {{first}} » et « {{second}} ».',
  stray: '« {{name}} » va de {{from}} à {{to}}, mais les dés donnent de {{least}} à {{most}}.',
  which: 'Table affichée',
  intro:
    'Ces tables sont les nôtres. Une unité garde la ligne qu’elle a tirée, quoi que vous changiez ici ensuite.',
  dice: 'Dés',
  from: 'De',
  to: 'À',
  row: 'Nom',
  text: 'Texte',
  effect: 'Effet',
  by: 'Valeur',
  cell: '{{column}}, ligne {{number}}',
  add: 'Ajouter une ligne',
  newRow: 'Nouvelle ligne',
  remove: 'Retirer la ligne {{number}}',
  apply: 'Appliquer les modifications',
  reset: 'Rétablir les valeurs par défaut',
} satisfies Translation<'diceTable'>
