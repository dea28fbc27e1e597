import type { Translation } from '../catalogue'

export default {
  title: 'Sauvegardes',
  intro:
    'Bivouac fait une sauvegarde à l’appariement d’une ronde, à la fin de celle-ci, et avant la première modification du jour. Une restauration peut être annulée, et la campagne actuelle est d’abord sauvegardée.',
  none: 'Aucune sauvegarde pour l’instant.',
  reason: {
    round: 'Début ou fin de ronde',
    day: 'Début de journée',
    restore: 'Avant une restauration',
    damaged: 'Le fichier abîmé',
    held: 'La copie affichée quand le fichier a été remplacé',
    other: 'La copie qui a remplacé le fichier',
    chosen: 'Après une restauration ou le choix d’une copie',
    repair: 'Avant une réparation',
    migration: 'Avant une mise à niveau',
    merge: 'Avant une fusion',
  },
  unreadable: 'Illisible',
  restore: 'Restaurer',
  restored: 'Sauvegarde du {{moment}} restaurée.',
  paired: 'Ronde {{round}} appariée',
  finished: 'Ronde {{round}} terminée',
  isLater:
    'Une sauvegarde contient des modifications plus récentes que ce fichier : une ancienne copie l’a peut-être remplacé. Il s’agit de {{path}}. Vous pouvez la restaurer dans Fichier, Sauvegardes.',
  rescueTitle: 'Cette campagne ne s’ouvre pas',
  rescue:
    'La dernière sauvegarde lisible date du {{moment}} : {{contents}}. Si le fichier est abîmé, il est conservé parmi les sauvegardes.',
  newest: 'La dernière sauvegarde lisible est {{path}}.',
  failed:
    'La modification est enregistrée, mais aucune sauvegarde n’a pu être faite dans {{path}}. {{cause}}',
} satisfies Translation<'backup'>
