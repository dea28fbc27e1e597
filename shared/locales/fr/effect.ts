import type { Translation } from '../catalogue'

export default {
  named: '{{name}} ({{effect}})',
  name: {
    none: 'Texte seul',
    quality: 'Qualité',
    strengthPoints: 'PF',
    command: 'Commandement',
    vision: 'Vision',
    miss: 'Manque des batailles',
    death: 'Mort',
  },
  told: {
    quality: 'qualité {{by}}',
    strengthPoints: 'PF {{by}}',
    command: 'commandement {{by}}',
    night: 'vision nocturne',
    classic: 'vision classique',
    miss_one: 'manque {{count}} bataille',
    miss_other: 'manque {{count}} batailles',
    death: 'mort',
  },
} satisfies Translation<'effect'>
