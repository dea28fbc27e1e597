import type { Translation } from '../catalogue'

export default {
  language: 'Langue',
  theme: 'Thème',
  paper: 'Papier',
} satisfies Translation<'preferences'>
