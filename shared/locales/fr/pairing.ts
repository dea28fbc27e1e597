import type { Translation } from '../catalogue'

export default {
  drawn: 'Tirage au sort',
  level_one: 'À égalité, à {{count}} point',
  level_other: 'À égalité, à {{count}} points',
  gap_one: 'Appariés à {{count}} point d’écart',
  gap_other: 'Appariés à {{count}} points d’écart',
  fixture: 'Un match du championnat à jouer',
  rematch: 'Une revanche inévitable',
  teammates: 'Même équipe, faute d’autre adversaire',
  byHand: 'Choix de l’organisateur',
  teams: '{{first}} contre {{second}}',
  recorded: 'Convenue entre les joueurs',
} satisfies Translation<'pairing'>
