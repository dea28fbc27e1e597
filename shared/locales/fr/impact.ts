import type { Translation } from '../catalogue'

export default {
  title: '{{place}} : corriger le résultat ?',
  was: 'C’était',
  becomes: 'Cela devient',
  cleared: 'Pas de résultat',
  nothing: 'Rien d’autre ne change.',
  stands: 'Appariements, budgets et dés déjà lancés restent tels quels.',
  submit: 'Corriger',
  of: {
    standings: 'Classement',
    territories: 'Territoires',
    armies: 'Armées',
    misfits: 'Ne tiendra plus (à régler sur la Vue d’ensemble)',
  },
  points: '{{name}} : {{points}} points au lieu de {{formerPoints}}.',
  rank: '{{name}} : rang {{rank}} au lieu de {{formerRank}}.',
  pointsAndRank:
    '{{name}} : {{points}} points au lieu de {{formerPoints}}, et rang {{rank}} au lieu de {{formerRank}}.',
  owner: '{{territory}} est à {{owner}} au lieu de {{former}}.',
  pastOwner:
    '{{territory}} était à {{owner}} au lieu de {{former}} jusqu’à la ronde {{round}} ; il a changé de mains depuis.',
  strength: '{{unit}} ({{name}}) : effectif {{now}} au lieu de {{former}}.',
  roll: '{{unit}} a un jet à faire : {{table}}.',
  track: '{{subject}} ({{name}}) : {{track}} {{now}} au lieu de {{former}}.',
  ownTrack: '{{name}} : {{track}} {{now}} au lieu de {{former}}.',
  marks: '{{unit}} ({{name}}) : ses marques changent.',
} satisfies Translation<'impact'>
