import type { Translation } from '../catalogue'

export default {
  credits: 'Les règles et leurs auteurs',
  vision:
    'L’index des visions reprend celui de HFXleol, avec les noms d’unités d’Old World Builder (CC BY 4.0).',
  licence:
    'Bivouac est un logiciel libre sous licence MIT. Ses polices Source sont sous SIL Open Font License.',
} satisfies Translation<'about'>
