import type { Translation } from '../catalogue'

export default {
  nobody: 'personne',
  unowned: 'Personne',
  gone: 'Ce territoire n’est plus dans la campagne.',
  tooMany: 'Une campagne compte au plus {{limit}} territoires.',
  alreadyStaked: '{{name}} est déjà en jeu à la table {{table}} de cette ronde.',
  name: 'Territoire',
  owner: 'Détenteur',
  income: 'Revenu',
  bonus: 'Bonus',
  of: '{{column}} de {{name}}',
  add: 'Ajouter un territoire : tapez son nom, puis Entrée',
  remove: 'Retirer {{name}}',
  retired: 'Retiré',
  restore: 'Rétablir',
  atStake: 'En jeu : {{name}}',
  stakeOf: 'En jeu à la table {{table}}',
  noStake: 'Rien en jeu',
  heldBy: '{{name}} ({{owner}})',
  count_one: '{{count}} territoire',
  count_other: '{{count}} territoires',
  hint: 'Mettez-en un en jeu sous Rondes : il va au vainqueur, et un nul ne change rien.',
  scenario: 'Scénario',
  usualScenario: 'Le scénario habituel',
  incomeFrom:
    'Un nouveau revenu est versé dès la ronde {{round}}. Pour le changer plus tôt, reculez le curseur.',
} satisfies Translation<'territory'>
