import type { Translation } from '../catalogue'

export default {
  name: 'Français',
  locale: 'fr-FR',
  decimalMark: ',',
  cellSeparator: ';',
} satisfies Translation<'language'>
