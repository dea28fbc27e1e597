import type { Translation } from '../catalogue'

export default {
  title: 'Chronique',
  taken: '{{name}} prend {{territory}}.',
  kept: '{{name}} garde {{territory}}.',
  fallen: '{{name}} perd {{units}}.',
  marked: '{{unit}} : {{mark}}.',
} satisfies Translation<'chronicle'>
