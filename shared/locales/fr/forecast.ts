import type { Translation } from '../catalogue'

export default {
  title: 'Chances de titre après la ronde {{round}}',
  margin:
    'Une simulation de {{seasons}} saisons. Chaque chiffre vaut à ± {{margin, point|points}}, 19 fois sur 20.',
  working: 'Les saisons se jouent…',
  compare: 'Deux formules, côte à côte',
  preset: 'Formule {{place}}',
  players: 'Joueurs',
  rounds: 'Rondes',
  runaway: 'des saisons simulées sont jouées avant la dernière ronde.',
  ownRunaway:
    'Avec les réglages de cette campagne, {{share}} des saisons sont jouées avant la dernière ronde.',
  modelTitle: 'Le modèle',
  model:
    'Tous les joueurs se valent. Une bataille sur dix est nulle ; les autres se décident selon le carré des points que chaque camp peut aligner. Le vainqueur perd 10 à 50 % de son armée, et le vaincu 5 à 45 points de plus. Appariement, score, récupération, ravitaillement, challenger et conquête suivent les réglages de la campagne. Honneurs, scénarios et avantages de l’histoire sont ignorés.',
  leftOut: {
    title: 'Il laisse aussi de côté :',
    free: 'Les parties au-delà d’une par ronde. Les joueurs sont appariés en ronde suisse.',
    track: 'Les points à venir de {{name}}.',
    rule: 'La règle « {{rule}} »',
    map: 'Les marches à venir, et les régions qu’elles feront gagner ou perdre.',
  },
} satisfies Translation<'forecast'>
