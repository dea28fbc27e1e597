import type { Translation } from '../catalogue'

export default {
  missing: 'Sans liste',
  stale: 'Liste à renouveler',
  over: '{{excess}} de trop',
  checked: 'Vérifiée',
  check: 'Vérifiée pour la ronde {{round}}',
  overBudget: 'Cette liste dépasse de {{excess, point|points}} le budget de {{budget}}.',
} satisfies Translation<'listState'>
