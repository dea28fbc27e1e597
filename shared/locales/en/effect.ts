export default {
  named: '{{name}} ({{effect}})',
  name: {
    none: 'Text only',
    quality: 'Quality',
    strengthPoints: 'PF',
    command: 'Command',
    vision: 'Vision',
    miss: 'Misses battles',
    death: 'Death',
  },
  told: {
    quality: 'quality {{by}}',
    strengthPoints: 'PF {{by}}',
    command: 'command {{by}}',
    night: 'night vision',
    classic: 'classic vision',
    miss_one: 'misses {{count}} battle',
    miss_other: 'misses {{count}} battles',
    death: 'dead',
  },
}
