import type { Translation } from '../catalogue'

export default {
  title: 'La carte',
  tab: { map: 'Carte', list: 'Liste' },
  setUp:
    'Faites dessiner un pays, ou épinglez les territoires sur l’image du club. Ceux que vous avez gardent leur nom et leur détenteur.',
  regions: 'Régions',
  generate: 'Dessiner une carte',
  drawAgain: 'Une autre',
  picture: 'Utiliser une image…',
  remove: 'Retirer la carte, et garder la liste',
  change: 'Changer de carte',
  hint: 'Cliquez une région pour la mettre en jeu, ou la modifier.',
  pinHint: 'Déplacez une épingle à la souris ou aux flèches. Cliquez-la pour la mettre en jeu.',
  addOne: 'Ajouter un territoire',
  deal: 'En donner un à chaque joueur sans terre',
  toWin_one: '{{count}} territoire pour gagner la campagne.',
  toWin_other: '{{count}} territoires pour gagner la campagne.',
  stakeOn: 'Le mettre en jeu',
  bordering: 'Voisin',
  neighbours: 'Touche {{names}}.',
  notAPicture: 'Ce n’est pas une image PNG, JPEG ou WebP.',
  pictureTooLarge: 'L’image d’une carte fait au plus {{limit}} Mo.',
  tooManyPixels:
    'L’image fait {{width}} × {{height}} pixels, et un côté ne peut dépasser {{limit}}.',
} satisfies Translation<'map'>
