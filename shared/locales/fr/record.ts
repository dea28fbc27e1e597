import type { Translation } from '../catalogue'

export default {
  open: 'Noter une partie…',
  title: 'Noter une partie',
  player: 'Joueur du camp {{side}}',
  ally: 'Allié {{number}} du camp {{side}}',
  score: 'Score du camp {{side}}',
  addAlly: 'Ajouter un allié au camp {{side}}',
  hint: 'Les premières lettres d’un nom suffisent.',
  asGuest: '« {{name}} » est un invité extérieur au club',
  unknown:
    '« {{name}} » ne désigne pas un joueur de la campagne. Complétez le nom, ou cochez que c’est un invité.',
  submit: 'Noter',
  delete: 'Supprimer la partie',
  date: 'Date de la partie',
  change: 'Changer la date ou les budgets…',
  skipped: {
    void: 'Annulée',
    round: 'Au-delà de la limite de la ronde',
    opponent: 'Au-delà de la limite contre cet adversaire',
    week: 'Au-delà de la limite de la semaine',
  },
  skippedFor: 'Ne compte pas pour {{name}}. {{why}}.',
  dateOrToday: 'Date, sauf aujourd’hui',
  outsidePeriod: '(Le {{date, date}} tombe hors des jours de la ronde {{round}}.)',
} satisfies Translation<'record'>
