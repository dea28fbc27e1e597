import type { Translation } from '../catalogue'

export default {
  encounter: {
    name: 'Rencontre',
    briefing:
      'Un envahisseur et un défenseur se font face sur un terrain qui convient aux deux. Ils ont le temps de former leurs lignes, mais toutes les unités ne sont pas à l’heure.',
    score: 'Points de victoire',
    credit:
      'La Rencontre est un scénario non signé, qui emprunte des procédures à Stratégie et Tactiques ; la rédaction est la nôtre.',
  },
  'night-raid': {
    name: 'Raid nocturne',
    briefing:
      'Un camp dort sous la veille d’une seule garde. Les assaillants approchent aussi près qu’ils l’osent ; l’alarme donnée, les dormeurs courent prévenir les leurs.',
    score: 'Élixir',
    credit:
      'Le Raid nocturne est de Renard Web, pour Confrontation : l’Âge du Rag’narok ; la rédaction est la nôtre.',
  },
} satisfies Translation<'scenario'>
