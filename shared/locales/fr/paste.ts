import type { Translation } from '../catalogue'

export default {
  title: 'Coller une liste',
  hint: 'Collez l’export texte d’un éditeur de listes, des cellules d’un tableur, ou une unité par ligne, comme « 20 Lanciers, boucliers 180 pts ».',
  read: 'Lire la liste',
} satisfies Translation<'paste'>
