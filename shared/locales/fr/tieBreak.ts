import type { Translation } from '../catalogue'

export default {
  opponents: { name: 'Moyenne des points par partie des adversaires', short: 'Adversaires' },
  difference: { name: 'Différence de score', short: 'Différence' },
  scored: { name: 'Score total', short: 'Marqué' },
  headToHead: { name: 'Confrontation directe', short: 'Duels' },
  wins: { name: 'Nombre de victoires', short: 'Victoires' },
} satisfies Translation<'tieBreak'>
