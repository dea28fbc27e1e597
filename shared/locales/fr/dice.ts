import type { Translation } from '../catalogue'

export default {
  count_one: '{{count}} dé',
  count_other: '{{count}} dés',
  hits: '{{count}} à {{target}}+',
  chance: 'Chances',
  odds: 'Les chances avant le jet',
  otherOutcomes: 'Tout autre résultat',
  type: 'Tapez les dés (1 à 6)',
  confirm: 'Valider les dés',
  roll: 'Lancer les dés',
  notAFace: 'Le dé {{place}} vaut « {{face}} », or un dé va de 1 à 6.',
  wanted_one: 'Ce jet demande {{count}} dé, et en a reçu {{given}}.',
  wanted_other: 'Ce jet demande {{count}} dés, et en a reçu {{given}}.',
  wantedAtLeast_one: 'Ce jet demande au moins {{count}} dé, et en a reçu {{given}}.',
  wantedAtLeast_other: 'Ce jet demande au moins {{count}} dés, et en a reçu {{given}}.',
  poolTooLarge: 'Une poignée de {{found, dé|dés}} dépasse la limite de {{limit}}.',
  unknownProcedure:
    'Aucune procédure ne s’appelle « {{procedure}} ». « bivouac rules » en donne la liste.',
  dieOf: 'Dé {{number}} : {{what}}',
  totalOf: 'Total : {{what}}',
  total: 'Total',
  or: 'ou',
  notATotal: 'Ces dés ne peuvent pas donner un total de {{total}}.',
  notOfThisDie: 'Le dé {{place}} vaut {{face}}, mais ce dé ne va que de 1 à {{faces}}.',
  incomplete: 'Saisissez tous les dés, ou seulement leur somme dans la case Total.',
  confirmFor: 'Valider les dés : {{what}}',
} satisfies Translation<'dice'>
