import type { Translation } from '../catalogue'

export default {
  title: 'Chances de titre après la ronde {{round}}',
  margin:
    'D’après {{seasons}} saisons simulées. Chaque pourcentage est exact à ± {{margin, point|points}} près, 19 fois sur 20.',
  working: 'Simulation en cours…',
  compare: 'Deux modèles, côte à côte',
  preset: 'Modèle {{place}}',
  players: 'Joueurs',
  rounds: 'Rondes',
  runaway: 'des saisons simulées sont décidées avant la dernière ronde.',
  ownRunaway:
    'Avec les réglages de cette campagne, {{share}} des saisons sont décidées avant la dernière ronde.',
  modelTitle: 'Hypothèses de la simulation',
  model:
    'Tous les joueurs se valent. Une bataille sur dix est nulle ; dans les autres, les chances d’un camp sont proportionnelles au carré des points qu’il peut aligner. Le vainqueur perd 10 à 50 % de son armée, et le vaincu 5 à 45 points de plus. Appariement, score, récupération, ravitaillement, challenger et conquête suivent les réglages de la campagne. Honneurs, scénarios et avantages de l’histoire sont ignorés.',
  leftOut: {
    title: 'La simulation ignore aussi :',
    free: 'Les parties au-delà d’une par ronde. Les joueurs sont appariés en ronde suisse.',
    track: 'Les points que rapportera encore le compteur {{name}}.',
    rule: 'La règle « {{rule}} »',
    map: 'Les marches à venir, et les régions qu’elles feront gagner ou perdre.',
  },
} satisfies Translation<'forecast'>
