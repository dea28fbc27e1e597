import type { Translation } from '../catalogue'

export default {
  open: 'Échanger des joueurs…',
  title: 'Échanger deux joueurs',
  text: 'Chacun prend la place de l’autre : une table, l’exemption, ou l’absence à cette ronde.',
  first: 'Ce joueur',
  second: 'échange sa place avec',
  submit: 'Échanger',
} satisfies Translation<'swap'>
