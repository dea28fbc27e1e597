export default {
  encounter: {
    name: 'Encounter',
    briefing:
      'An invader and a defender meet on ground that both accept. They have time to form their lines, but not every unit arrives on time.',
    score: 'Victory points',
    credit:
      'Encounter is an unsigned scenario, which borrows procedures from Stratégie et Tactiques; the wording is ours.',
  },
  'night-raid': {
    name: 'Night raid',
    briefing:
      'A camp sleeps behind a single guard. The raiders creep as near as they dare; once the alarm sounds, the sleepers run to warn their people.',
    score: 'Elixir',
    credit:
      'Night raid is by Renard Web, for Confrontation: Age of Rag’narok; the wording is ours.',
  },
}
