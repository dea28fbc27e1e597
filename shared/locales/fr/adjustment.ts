import type { Translation } from '../catalogue'

export default {
  title: 'Ajustement',
  open: 'Ajuster…',
  what: 'Valeur à ajuster',
  kind: { points: 'Points de campagne', strength: 'Effectif' },
  amount: 'Quantité (négative pour retirer)',
  reason: 'Motif (facultatif)',
  submit: 'Ajuster',
  remove: 'Retirer cet ajustement',
  territory: '{{territory}} revient à {{owner}}',
  bought: '{{unit}} : rachat de {{amount}} pour {{cost}}',
  given: {
    points_one: '{{name}} gagne {{count}} point',
    points_other: '{{name}} gagne {{count}} points',
    counter: '{{counter}} +{{count}}',
    experience: '{{unit}} : expérience +{{count}}',
    strength: '{{unit}} : effectif +{{amount}}',
    track: '{{name}} : {{track}} +{{count}}',
  },
  taken: {
    points_one: '{{name}} perd {{count}} point',
    points_other: '{{name}} perd {{count}} points',
    counter: '{{counter}} −{{count}}',
    experience: '{{unit}} : expérience −{{count}}',
    strength: '{{unit}} : effectif −{{amount}}',
    track: '{{name}} : {{track}} −{{count}}',
  },
  mark: '{{subject}} gagne « {{name}} »',
  unmark: '{{subject}} perd « {{name}} »',
  action: '{{subject}} : {{name}}',
} satisfies Translation<'adjustment'>
