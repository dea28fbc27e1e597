import type { Translation } from '../catalogue'

export default {
  'old-world': 'Warhammer: The Old World',
  legion: 'Star Wars: Légion',
  warmaster: 'Warmaster',
  confrontation: 'Confrontation',
  napoleonic: 'Napoléonien',
  other: 'Un autre jeu',
} satisfies Translation<'game'>
