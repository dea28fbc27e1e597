import type { Translation } from '../catalogue'

export default {
  drawn: 'Appariés au sort',
  level_one: 'Appariés à {{count}} point',
  level_other: 'Appariés à {{count}} points',
  gap_one: 'Appariés à {{count}} point d’écart',
  gap_other: 'Appariés à {{count}} points d’écart',
  fixture: 'Un match du championnat à jouer',
  rematch: 'Une revanche inévitable',
  teammates: 'Coéquipiers, faute d’adversaire',
  byHand: 'Choix de l’organisateur',
  teams: '{{first}} contre {{second}}',
  recorded: 'Convenue entre les joueurs',
} satisfies Translation<'pairing'>
