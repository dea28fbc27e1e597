import type { Translation } from '../catalogue'

export default {
  search: 'Chercher dans les règles',
  nothing: 'Aucune règle ne contient tous ces mots.',
  scripts: 'Autres scénarios',
} satisfies Translation<'reference'>
