import type { Translation } from '../catalogue'

export default {
  crushing: 'Victoire écrasante',
  win: 'Victoire',
  draw: 'Nul',
  loss: 'Défaite',
  forfeit: 'Forfait',
  bye: 'Exempt',
} satisfies Translation<'outcome'>
