import type { Translation } from '../catalogue'

export default {
  atTheDesk: '{{place}} : la bataille a commencé au pupitre. Recommencez-la d’abord.',
  onBothSides: '{{name}} ne peut pas être dans les deux camps.',
  gone: 'Cette bataille n’est plus dans la campagne.',
  unknownTable:
    'La ronde {{round}} n’a pas de table {{table}} : sa dernière est la table {{count}}.',
  alreadyFought:
    'La table {{table}} de la ronde {{round}} a déjà un résultat, ou a commencé au pupitre. Effacez-le d’abord.',
} satisfies Translation<'battle'>
