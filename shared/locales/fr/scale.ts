import type { Translation } from '../catalogue'

export default {
  use: 'Utiliser un barème, comme le 20–0…',
  useOwn: 'Partir des points ci-dessus',
  useTwenty: 'Partir du 20–0',
  drop: 'Revenir aux points de victoire, de nul et de défaite',
  measure: 'L’écart se compte',
  by: { lead: 'En points de victoire', percent: 'En % du budget' },
  column: {
    from: 'Dès',
    name: 'Nom',
    draw: 'Nul',
    ahead: 'Devant',
    behind: 'Derrière',
    ratio: 'Rapport',
    fallBack: 'Repli',
  },
  cell: '{{column}}, ligne {{number}}',
  add: 'Ajouter une ligne : tapez son nom, puis Entrée',
  hint: 'Une ligne va jusqu’à la suivante. Avec un rapport, elle exige aussi autant de fois le score adverse.',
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
  worth: 'Un point vaut (points de victoire)',
  fault: {
    firstRow: 'La première ligne, « {{name}} », doit partir de 0 et n’exiger aucun rapport.',
    order: 'Les lignes sont dans le désordre : « {{name}} » doit commencer après « {{previous}} ».',
    lateDraw: '« {{name}} » ne peut pas être un nul, car un écart plus faible gagne.',
    noWin: 'Un barème demande une ligne qui ne soit pas un nul.',
  },
  scatter: 'dispersion',
  steps_one: '{{count}} pas',
  steps_other: '{{count}} pas',
  scatters: 'Les forces battues sont dispersées.',
  fallsBack: 'Les forces battues se replient de {{count}} pas.',
} satisfies Translation<'scale'>
