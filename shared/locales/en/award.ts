export default {
  scored: { name: 'The hammer', told: 'The highest total score: {{count}}.' },
  margin: { name: 'The master stroke', told: 'The widest lead in one battle: {{count}}.' },
  road: { name: 'The hardest road', told: 'Opponents who made {{count}} points a round.' },
  climb: {
    name: 'The comeback',
    told_one: 'Climbed {{count}} place.',
    told_other: 'Climbed {{count}} places.',
  },
  realm: {
    name: 'The widest realm',
    told_one: 'Holds {{count}} territory.',
    told_other: 'Holds {{count}} territories.',
  },
  veteran: { name: 'The old guard', told: '{{units}}, with {{count}} experience.' },
}
