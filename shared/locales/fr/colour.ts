import type { Translation } from '../catalogue'

export default {
  crimson: 'Cramoisi',
  azure: 'Azur',
  forest: 'Vert forêt',
  ochre: 'Ocre',
  purple: 'Pourpre',
  teal: 'Bleu canard',
  rust: 'Rouille',
  slate: 'Ardoise',
  rose: 'Rose',
  olive: 'Olive',
  navy: 'Marine',
  umber: 'Terre d’ombre',
} satisfies Translation<'colour'>
