import type { Translation } from '../catalogue'

export default {
  atTheDesk:
    '{{place}} : la bataille a déjà commencé au pupitre. Choisissez-y d’abord « Recommencer ».',
  onBothSides: '{{name}} ne peut pas être dans les deux camps.',
  gone: 'Cette bataille n’est plus dans la campagne.',
  unknownTable:
    'La ronde {{round}} n’a pas de table {{table}} : elle compte {{count, table|tables}}.',
  alreadyFought:
    'La table {{table}} de la ronde {{round}} a déjà un résultat, même seulement annoncé, ou a commencé au pupitre. Effacez d’abord le résultat, ou recommencez la bataille.',
} satisfies Translation<'battle'>
