import type { Translation } from '../catalogue'

export default {
  stamp: 'Bulletin du {{date}} · révision {{revision}}',
  toPlay: 'À jouer à la ronde {{round}}',
  record: '{{won}} V, {{drawn}} N, {{lost}} D',
  results: 'Résultats',
  units: 'Unités',
  report: 'Récit',
  files: 'Enregistrer un fichier',
  copy: 'Copier pour une messagerie ou un forum',
  copied: 'Copié : collez-le là où les joueurs le verront.',
  subject: { standings: 'Classement', pairings: 'Derniers appariements', houseRules: 'Règlement' },
  as: {
    markdown: 'Markdown (Discord)',
    bbcode: 'BBCode (forums)',
    picture: 'Image',
    part: 'Discord, message {{number}} sur {{total}}',
  },
  export: {
    html: {
      name: 'Le bulletin',
      hint: 'Une page pour téléphone : classement, évolution, carte, appariements, armées et chronique.',
    },
    xlsx: {
      name: 'Le classeur',
      hint: 'Joueurs, résultats, classement et unités, pour Excel ou LibreOffice.',
    },
    csv: {
      name: 'Classement en CSV',
      hint: 'Avec les séparateurs qu’Excel attend dans la langue choisie.',
    },
    md: { name: 'Classement en Markdown', hint: 'Un tableau pour un wiki ou un site.' },
  },
  teams: 'Équipes',
} satisfies Translation<'news'>
