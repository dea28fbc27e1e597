import type { Translation } from '../catalogue'

export default {
  title: 'La carte',
  tab: { map: 'Carte', list: 'Liste', orders: 'Ordres', rules: 'Règles de la carte' },
  setUp:
    'Bivouac peut dessiner une carte en régions, en hexagones ou en cases, seule ou sur votre propre image. Les territoires existants gardent leur nom et leur propriétaire.',
  regions: 'Régions',
  generate: 'Dessiner une carte',
  drawAgain: 'Redessiner',
  picture: 'Utiliser une image…',
  remove: 'Retirer la carte, garder les territoires',
  change: 'Changer de carte',
  hint: 'Cliquez sur une région pour la modifier ou la mettre en jeu.',
  pinHint:
    'Déplacez une épingle à la souris ou avec les flèches. Cliquez dessus pour mettre son territoire en jeu.',
  addOne: 'Ajouter un territoire',
  deal: 'Donner une région de départ à qui n’en a aucune',
  toWin_one: 'Il faut {{count}} territoire pour gagner la campagne.',
  toWin_other: 'Il faut {{count}} territoires pour gagner la campagne.',
  stakeOn: 'Mettre en jeu dans une bataille',
  bordering: 'Limitrophe',
  notAPicture: 'Ce fichier n’est pas une image PNG, JPEG ou WebP.',
  pictureTooLarge: 'L’image d’une carte fait au plus {{limit}} Mo.',
  tooManyPixels:
    'L’image fait {{width}} × {{height}} pixels, et un côté ne peut dépasser {{limit}}.',
  layout: 'Type de carte',
  layouts: { regions: 'Régions', hex: 'Hexagones', square: 'Cases' },
  columns: 'Colonnes',
  rows: 'Rangées',
  overPicture: 'Sur l’image',
  pinsOnly: 'Ne garder que des épingles sur l’image',
  noPicture: 'Cette carte n’a pas d’image.',
  tooManyCells: 'Une carte compte au plus {{limit}} cases.',
  tooFewCells:
    'Cette grille est trop petite pour les {{count}} territoires nommés, tenus ou utilisés.',
  cellsUnlisted:
    'Une case figure ici dès qu’elle a son propre nom, un bonus ou un scénario. Cliquez dessus sur la carte pour lui en donner.',
  stage: 'La carte, que l’on peut déplacer et agrandir',
  zoomIn: 'Agrandir',
  zoomOut: 'Réduire',
  tool: 'Outil',
  brush: 'Élément à peindre',
  tools: {
    select: 'Sélection',
    order: 'Donner des ordres',
    place: 'Déplacer à la main',
    terrain: 'Peindre le terrain',
    owner: 'Attribuer',
    border: 'Frontières',
  },
  toolHint: {
    order:
      'Faites glisser une force pour ordonner sa marche. Cliquez sur une force ou une région pour la voir et la modifier.',
    place:
      'Faites glisser une force pour la poser aussitôt dans une autre région. Cliquez sur une force ou une région pour la modifier.',
    terrain:
      'Cliquez ou glissez sur des régions pour leur donner ce terrain. Le changement s’applique dès le prochain tour.',
    owner: 'Cliquez ou glissez sur des régions pour les donner à ce joueur.',
    border:
      'Cliquez près d’une frontière pour la changer, ou glissez à travers plusieurs pour tracer une route. Glissez entre deux ports pour une voie maritime.',
  },
} satisfies Translation<'map'>
