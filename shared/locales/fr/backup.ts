import type { Translation } from '../catalogue'

export default {
  title: 'Sauvegardes',
  intro:
    'Il s’en fait une quand une ronde est appariée, quand elle s’achève, et avant la première modification du jour. Une restauration peut s’annuler, et la campagne telle qu’elle est reste aussi gardée.',
  none: 'Il n’y en a pas encore.',
  reason: {
    round: 'Une ronde',
    day: 'Début de journée',
    restore: 'Avant une restauration',
    damaged: 'Le fichier abîmé',
    held: 'Celle de la fenêtre, au remplacement du fichier',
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
    'Une sauvegarde a des modifications plus récentes que ce fichier, qu’une ancienne copie a pu remplacer : {{path}}. Elle se restaure dans Fichier, Sauvegardes.',
  rescueTitle: 'Cette campagne ne s’ouvre pas',
  rescue:
    'Sa dernière sauvegarde saine date du {{moment}} : {{contents}}. Un fichier abîmé est gardé parmi les sauvegardes.',
  newest: 'La dernière sauvegarde saine est {{path}}.',
  failed:
    'La modification est enregistrée, mais aucune sauvegarde n’a pu être faite dans {{path}}. {{cause}}',
} satisfies Translation<'backup'>
