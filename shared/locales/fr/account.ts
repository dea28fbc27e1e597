import type { Translation } from '../catalogue'

export default {
  hitUnharmed: '{{unit}} : une touche, sans perte.',
  loses: {
    models_one: '{{unit}} : {{count}} perte, reste {{left}}.',
    models_other: '{{unit}} : {{count}} pertes, reste {{left}}.',
    pf: '{{unit}} : {{count}} PF en moins, reste {{left}}.',
  },
  destroyed: '{{unit}} : unité détruite.',
  closed: 'Le résultat est validé : {{result}}.',
} satisfies Translation<'account'>
