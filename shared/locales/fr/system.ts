import type { Translation } from '../catalogue'

export default {
  swiss: 'Ronde suisse',
  swissHint: 'Chacun affronte un joueur proche de lui aux points.',
  league: 'Championnat',
  leagueHint: 'Chacun affronte tous les autres tour à tour.',
  free: 'Défis libres',
  freeHint: 'Chacun défie qui il veut.',
  teams: 'Équipe contre équipe',
  teamsHint: 'Chaque équipe affronte les autres tour à tour.',
} satisfies Translation<'system'>
