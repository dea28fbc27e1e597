import type { Translation } from '../catalogue'

export default {
  scored: { name: 'Le marteau', told: 'Le plus haut score total : {{count}}.' },
  margin: { name: 'Le coup de maître', told: 'Le plus grand écart en une bataille : {{count}}.' },
  road: {
    name: 'La route la plus dure',
    told: 'Les adversaires les plus forts : {{count, point|points}} par ronde en moyenne.',
  },
  climb: {
    name: 'La remontée',
    told_one: 'A gagné {{count}} place.',
    told_other: 'A gagné {{count}} places.',
  },
  realm: {
    name: 'Le plus vaste domaine',
    told_one: 'Tient {{count}} territoire.',
    told_other: 'Tient {{count}} territoires.',
  },
  veteran: { name: 'La vieille garde', told: '{{units}}, avec {{count}} d’expérience.' },
  mostOf: 'Le plus haut total en {{track}} : {{count}}.',
  described: '{{name}} : {{how}}.',
  how: {
    scored: 'le plus haut score total',
    margin: 'le plus grand écart en une partie',
    road: 'les adversaires les plus forts',
    climb: 'la plus forte remontée',
    realm: 'le plus de territoires',
    veteran: 'l’unité la plus expérimentée',
    most: 'le plus haut total en {{track}}',
    given: 'au choix de l’organisateur',
  },
  name: 'Nom de la distinction {{number}}',
  goesTo: 'Critère d’attribution : {{name}}',
  givenTo: 'Qui reçoit {{name}}',
  nobodyYet: 'Pas encore attribuée',
  add: 'Ajouter une distinction : tapez son nom, puis Entrée',
  fault:
    'Une distinction doit avoir un nom, et au plus un des champs « merit », « most » et « to ».',
} satisfies Translation<'award'>
