export default {
  league: { name: 'Club league', text: 'Points only: pair, play, and type two scores.' },
  escalation: {
    name: 'Escalation',
    text: 'Armies grow from 500 points by 250 a round, and their units earn honours.',
  },
  attrition: {
    name: 'War of attrition',
    text: 'Two teams, losses that last, supply to make them good, and help for the underdog.',
  },
  conquest: {
    name: 'Conquest',
    text: 'Each battle is for a region of the map, and the first to hold five wins.',
  },
  story: {
    name: 'Story',
    text: 'Two sides and five battles, each decided by how the last one went.',
  },
  last: {
    name: 'As last season',
    text: 'The settings, scenarios, story and map of an earlier campaign.',
  },
}
