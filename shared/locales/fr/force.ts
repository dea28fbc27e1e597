import type { Translation } from '../catalogue'

export default {
  open: 'Unités engagées…',
  title: '{{place}} : les unités engagées',
  total: '{{points, point|points}} sur {{budget}}',
  over: 'Cela dépasse le budget de {{excess}}.',
  all: 'Toutes',
  none: 'Aucune',
  fromFile: 'D’après un fichier de liste…',
  paste: 'Ou collez ici la liste de cette partie',
  strangers:
    'Ces unités ne sont pas dans la liste de l’armée, et n’ont donc pas été cochées : {{names}}.',
  noneInPool: 'Aucune unité de cette liste n’est dans cette armée.',
  notAtTable: '{{place}} : {{name}} n’y joue pas.',
  unknownUnit: '{{player}} n’a pas d’unité nommée « {{name}} ».',
  whichUnit: '{{player}} n’a pas d’unité nommée exactement « {{name}} », mais a {{names}}.',
  versionOf: 'Liste jouée par {{name}}',
  unpicked:
    '{{name}} aligne {{points, point|points}} pour un budget de {{budget}}. Passez en « Non alignée » les unités qui n’ont pas joué.',
} satisfies Translation<'force'>
