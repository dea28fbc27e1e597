export default {
  stamp: 'Bulletin of {{date}} · revision {{revision}}',
  toPlay: 'To play in round {{round}}',
  record: '{{won}} W, {{drawn}} D, {{lost}} L',
  results: 'Results',
  units: 'Units',
  report: 'Report',
  files: 'Save a file',
  copy: 'Copy for a chat or a forum',
  copied: 'Copied: paste it where the players will see it.',
  subject: { standings: 'Standings', pairings: 'Latest pairings', houseRules: 'House rules' },
  as: {
    markdown: 'Markdown (Discord)',
    bbcode: 'BBCode (forums)',
    picture: 'Picture',
    part: 'Discord, message {{number}} of {{total}}',
  },
  export: {
    html: {
      name: 'The bulletin',
      hint: 'One page for phones: standings, their progress, the map, pairings, armies and the chronicle.',
    },
    xlsx: {
      name: 'The workbook',
      hint: 'Players, results, standings and units, for Excel or LibreOffice.',
    },
    csv: {
      name: 'Standings as CSV',
      hint: 'With the separators that Excel expects in the language chosen.',
    },
    md: { name: 'Standings as Markdown', hint: 'A table for a wiki or a website.' },
  },
  teams: 'Teams',
}
