import type { Translation } from '../catalogue'

export default {
  scored: { name: 'Le marteau', told: 'Le plus haut score total : {{count}}.' },
  margin: { name: 'Le coup de maître', told: 'Le plus grand écart en une bataille : {{count}}.' },
  road: { name: 'La route la plus dure', told: 'Des adversaires à {{count}} points par ronde.' },
  climb: {
    name: 'La remontée',
    told_one: 'A remonté {{count}} place.',
    told_other: 'A remonté {{count}} places.',
  },
  realm: {
    name: 'Le plus vaste domaine',
    told_one: 'Tient {{count}} territoire.',
    told_other: 'Tient {{count}} territoires.',
  },
  veteran: { name: 'La vieille garde', told: '{{units}}, avec {{count}} d’expérience.' },
} satisfies Translation<'award'>
