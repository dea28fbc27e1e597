import type { Translation } from '../catalogue'

export default {
  title: 'Jets et choix à faire',
  open_one: '{{count}} jet ou choix à faire',
  open_other: '{{count}} jets ou choix à faire',
  roll: '{{unit}} : {{table}}',
  choice: '{{unit}} perd une marque {{kind}}',
  which: 'Table pour {{unit}}',
  pick: 'Choisir une ligne…',
  pickFor: 'Choisir une ligne pour {{what}}',
  take: 'Valider',
  keys: 'Tapez le total, ou les dés séparés par des espaces, puis Entrée. Appuyez sur R pour que Bivouac lance les dés.',
  nothing: 'Il ne reste ni jet ni choix à faire.',
  atWill: 'Jet sur une table…',
  atWillFor: 'Jet sur une table pour {{unit}}',
  made: '{{unit}}, {{table}} : {{mark}}',
} satisfies Translation<'owed'>
