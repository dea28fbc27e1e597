import type { Translation } from '../catalogue'

export default {
  open: 'Échanger des joueurs…',
  title: 'Échanger deux joueurs',
  text: 'Les deux joueurs échangent leurs places : table, exemption ou absence à cette ronde.',
  first: 'Ce joueur',
  second: 'échange sa place avec',
  submit: 'Échanger',
} satisfies Translation<'swap'>
