import type { Translation } from '../catalogue'

export default {
  open: 'Noter une partie…',
  title: 'Noter une partie',
  player: 'Joueur du camp {{side}}',
  ally: 'Allié {{number}} du camp {{side}}',
  score: 'Score du camp {{side}}',
  addAlly: 'Ajouter un allié au camp {{side}}',
  hint: 'Les premières lettres d’un nom suffisent.',
  asGuest: '« {{name}} » vient de l’extérieur du club (invité)',
  unknown:
    '« {{name}} » ne correspond à aucun joueur, ou à plusieurs. Complétez le nom, ou cochez la case pour un invité.',
  submit: 'Noter la partie',
  delete: 'Supprimer la partie',
  date: 'Date de la partie',
  change: 'Changer la date ou les budgets…',
  skipped: {
    void: 'Annulée',
    round: 'Limite de parties par ronde dépassée',
    opponent: 'Limite de parties contre cet adversaire dépassée',
    week: 'Limite de parties par semaine dépassée',
  },
  skippedFor: 'Ne compte pas pour {{name}}. {{why}}.',
  dateOrToday: 'Date (aujourd’hui par défaut)',
  outsidePeriod: '(Le {{date, date}} tombe hors des jours de la ronde {{round}}.)',
} satisfies Translation<'record'>
