import type { Translation } from '../catalogue'

export default {
  routed: 'Déroute',
  title: '{{name}} – ronde {{round}}',
  stamp: 'Imprimé le {{date}} · révision {{revision}} · Bivouac',
  pairings: 'Appariements de la ronde {{round}}',
  budget: 'budget de {{budget}} points',
  noList: 'Aucune liste fournie : notez les unités.',
  lost: 'Pertes',
  destroyed: 'Détruite',
  slip: 'Coupon de résultat',
  winner: 'Vainqueur',
  initials: 'Initiales',
  winsByMargin: 'Il faut {{margin}} d’avance pour gagner ; sinon, match nul.',
  winsByAny: 'Le plus haut score gagne ; à égalité, match nul.',
  byName: 'Par nom',
  score: 'Score',
  youFace: 'Vous affrontez {{names}} ({{armies}}).',
  youAre: {
    attacker: 'Vous attaquez.',
    defender: 'Vous défendez.',
    rolled: 'Les rôles se tirent aux dés.',
  },
  yourBudget: 'Budget de votre camp : {{budget}}.',
  listsClosed: 'Les listes sont cachées : celle de votre adversaire ne figure pas ici.',
} satisfies Translation<'pack'>
