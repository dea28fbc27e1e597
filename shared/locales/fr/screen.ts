import type { Translation } from '../catalogue'

export default {
  board: 'Plateau',
  vision: 'Index des visions',
  desk: 'Pupitre',
  overview: 'Vue d’ensemble',
  players: 'Joueurs',
  rounds: 'Rondes',
  standings: 'Classement',
  sheets: 'Feuilles',
  settings: 'Réglages',
  map: 'Territoires',
  scenarios: 'Scénarios',
  reference: 'Règles',
  phones: 'Téléphones',
} satisfies Translation<'screen'>
