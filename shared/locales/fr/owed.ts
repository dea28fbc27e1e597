import type { Translation } from '../catalogue'

export default {
  title: 'Reste à faire',
  open_one: '{{count}} jet ou choix à faire',
  open_other: '{{count}} jets ou choix à faire',
  roll: '{{unit}} : {{table}}',
  choice: '{{unit}} perd une marque {{kind}}',
  which: 'Table pour {{unit}}',
  pick: 'Choisir une ligne…',
  pickFor: 'Choisir une ligne pour {{what}}',
  take: 'Prendre',
  keys: 'Tapez le total, ou chaque dé avec une espace entre eux, puis Entrée. Avec R, Bivouac lance.',
  nothing: 'Il ne reste rien à faire.',
  atWill: 'Jet sur une table…',
  atWillFor: 'Jet sur une table pour {{unit}}',
  made: '{{unit}}, {{table}} : {{mark}}',
} satisfies Translation<'owed'>
