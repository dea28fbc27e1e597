import type { Translation } from '../catalogue'

export default {
  title: 'La carte',
  tab: { map: 'Carte', list: 'Liste', orders: 'Ordres', rules: 'Règles de la carte' },
  setUp:
    'Faites dessiner des régions, des hexagones ou des cases, seuls ou sur l’image du club. Vos territoires gardent leur nom et leur propriétaire.',
  regions: 'Régions',
  generate: 'Dessiner une carte',
  drawAgain: 'Une autre',
  picture: 'Utiliser une image…',
  remove: 'Retirer la carte, et garder la liste',
  change: 'Changer de carte',
  hint: 'Cliquez une région pour la mettre en jeu, ou la modifier.',
  pinHint: 'Déplacez une épingle à la souris ou aux flèches. Cliquez-la pour la mettre en jeu.',
  addOne: 'Ajouter un territoire',
  deal: 'Donner un point de départ à chaque joueur sans terre',
  toWin_one: '{{count}} territoire pour gagner la campagne.',
  toWin_other: '{{count}} territoires pour gagner la campagne.',
  stakeOn: 'Le mettre en jeu',
  bordering: 'Voisin',
  notAPicture: 'Ce n’est pas une image PNG, JPEG ou WebP.',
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
  brush: 'Que peindre',
  tools: {
    select: 'Choisir',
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
      'Cliquez ou glissez sur des régions pour leur donner ce terrain. Il compte dès le prochain tour.',
    owner: 'Cliquez ou glissez sur des régions pour les donner à ce joueur.',
    border:
      'Cliquez près d’une frontière pour la changer, ou glissez à travers plusieurs pour tracer une route. Glissez entre deux ports pour une voie maritime.',
  },
} satisfies Translation<'map'>
