import type { Translation } from '../catalogue'

export default {
  joined: 'avec {{name}}',
  linkedTwice: '{{name}} : deux unités de sa liste reprennent l’historique de la même unité.',
  noRoomForGenerals_one:
    'Avec le général nommé pour {{name}}, cette liste dépasse la limite de {{limit}} unités. Retirez ce général, ou raccourcissez la liste.',
  noRoomForGenerals_other:
    'Avec les {{count}} généraux nommés pour {{name}}, cette liste dépasse la limite de {{limit}} unités. Retirez-en, ou raccourcissez la liste.',
  hostIsCharacter: '{{name}} est un personnage : on ne rejoint que des troupes.',
  notACharacter: '{{name}} n’est pas un personnage, et ne peut donc pas rejoindre une unité.',
  gone: 'Cette liste n’est plus dans la campagne.',
  unit: 'Unité',
  models: 'Figurines',
  points: 'Points',
  mount: 'Monture',
  general: 'Général',
  total: 'Total',
  none: 'Pas encore de liste',
  noneHint:
    'Déposez ou collez ici une liste pour {{name}}, ou saisissez-la depuis le papier. La liste n’est pas obligatoire pour jouer et figurer au classement.',
  noPoints: 'points non indiqués',
  untitled: 'Liste sans nom',
  choose: 'Choisir une liste…',
  replace: 'Nouvelle liste…',
  versions: 'Version de la liste',
  version: 'Version {{number}}, {{date}}',
  formerUnit: 'Une ancienne unité',
} satisfies Translation<'roster'>
