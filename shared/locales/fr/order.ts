import type { Translation } from '../catalogue'

export default {
  title: 'Ordre de bataille',
  arm: 'Arme',
  level: { army: 'Armée', division: 'Division', brigade: 'Brigade' },
  numbered: { division: 'Division {{number}}', brigade: 'Brigade {{number}}' },
  add: { division: 'Ajouter une division', brigade: 'Ajouter une brigade' },
  addBrigadeTo: 'Ajouter une brigade à {{name}}',
  remove: 'Dissoudre {{name}}',
  dismiss: 'Retirer {{name}}',
  move: 'Déplacer {{name}}',
  nameOf: 'Nom : {{name}}',
  generalOf: 'Général : {{name}}',
  nameGeneral: 'Nommez son général',
  rank: { chief: 'Général en chef', general: 'Général', leader: 'Chef' },
  hint: 'Faites glisser une ligne par sa poignée. Au clavier, sur la poignée : les flèches haut et bas la déplacent d’une ligne, gauche et droite la changent de commandement.',
  gone: 'Cette unité ou ce commandement n’est plus dans l’ordre de bataille.',
  cannotHold: '{{parent}} ne peut pas recevoir un commandement de ce niveau ({{level}}).',
  chiefStays: '{{name}} commande toute l’armée, et reste à sa tête.',
  tooMany: 'Un ordre de bataille a au plus {{limit}} commandements.',
  newUnitHint: 'Ajouter une unité : tapez son nom, puis Entrée',
} satisfies Translation<'order'>
