import type { Translation } from '../catalogue'

export default {
  made: 'Cette campagne avait un défaut qui l’empêchait de s’ouvrir ; elle a été réparée.',
  rolls_one: 'Un jet pour l’armée d’un joueur retiré a été supprimé.',
  rolls_other: '{{count}} jets pour les armées de joueurs retirés ont été supprimés.',
  generals_one: 'Le général {{names}} a été ôté d’une liste qui dépassait {{limit}} unités.',
  generals_other: 'Les généraux {{names}} ont été ôtés de listes qui dépassaient {{limit}} unités.',
  prices_one: 'Un renfort au prix négatif est désormais gratuit.',
  prices_other: '{{count}} renforts aux prix négatifs sont désormais gratuits.',
  pieces_one: 'Un élément de décor au contour impossible a été ôté de son plateau.',
  pieces_other:
    '{{count}} éléments de décor aux contours impossibles ont été ôtés de leurs plateaux.',
  picture:
    'La carte a été retirée, car son image est introuvable dans le dossier de sauvegardes de la campagne.',
  kept: 'Le fichier d’origine est parmi les sauvegardes.',
  untouched:
    'Aucune sauvegarde n’a pu être faite : le fichier reste tel quel tant que ce n’est pas possible.',
} satisfies Translation<'repair'>
