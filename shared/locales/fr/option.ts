import type { Translation } from '../catalogue'

export default {
  inForce: 'Option',
  stated: '{{name}} : {{value}}.',
  yes: 'oui',
  no: 'non',
  none: 'aucune',
} satisfies Translation<'option'>
