import type { Translation } from '../catalogue'

export default {
  turns_one: 'La bataille s’achève après {{count}} tour.',
  turns_other: 'La bataille s’achève après {{count}} tours.',
  noUnits: 'Plus aucune unité sur la table pour {{names}}.',
  generalLost: '{{names}} : le général est tombé, l’armée est en déroute.',
  halfLost: '{{names}} : {{lost, unité|unités}} perdues sur {{units}}, l’armée est en déroute.',
  clock: 'L’horloge a atteint {{total}} : la bataille s’arrête.',
  stopped: 'L’arbitre arrête la bataille ici.',
} satisfies Translation<'ending'>
