import type { Translation } from '../catalogue'

export default {
  system: 'Comme le système',
  light: 'Clair',
  dark: 'Sombre',
} satisfies Translation<'theme'>
