import type { Translation } from '../catalogue'

export default {
  use: 'Utiliser un barème, comme le 20–0…',
  useOwn: 'Partir des points ci-dessus',
  useTwenty: 'Partir du 20–0',
  drop: 'Revenir aux points de victoire, de nul et de défaite',
  measure: 'Mesurer l’écart',
  by: { lead: 'En points de victoire', percent: 'En % du budget' },
  column: {
    from: 'Écart min.',
    name: 'Nom',
    draw: 'Nul',
    ahead: 'Gagnant',
    behind: 'Perdant',
    ratio: 'Rapport',
    fallBack: 'Repli',
  },
  cell: '{{column}}, ligne {{number}}',
  add: 'Ajouter une ligne : tapez son nom, puis Entrée',
  hint: 'Une ligne s’applique de son écart minimum jusqu’à celui de la suivante. Si elle a un rapport (2 pour le double), il faut aussi marquer autant de fois le score adverse.',
  row: '{{range}} : {{name}}, {{first}}–{{second}}.',
  range: {
    open: '{{from}} et plus',
    closed: '{{from}} à {{to}}',
    under: '{{from}} à moins de {{next}}',
    percent: '{{range}} (% du budget)',
    ratio: '{{lead}}, avec {{ratio}} fois le score adverse',
  },
  rowNeeded:
    'À la ronde {{round}}, une règle du club demanderait la ligne « {{name}} », que le barème n’aurait pas. Modifiez d’abord cette règle.',
  worth: 'Points de victoire par point de scénario',
  fault: {
    firstRow: 'La première ligne, « {{name}} », doit partir de 0 et n’exiger aucun rapport.',
    order: 'Les lignes sont dans le désordre : « {{name}} » doit commencer après « {{previous}} ».',
    lateDraw:
      '« {{name}} » ne peut pas être un nul, car un écart plus faible donne déjà la victoire.',
    noWin: 'Un barème demande une ligne qui ne soit pas un nul.',
  },
  scatter: 'dispersion',
  steps_one: '{{count}} région',
  steps_other: '{{count}} régions',
  scatters: 'Les forces battues sont dispersées.',
  fallsBack: 'Les forces battues se replient de {{count, région|régions}}.',
} satisfies Translation<'scale'>
