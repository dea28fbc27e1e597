export default {
  formation: {
    line: 'In line',
    column: 'In column',
    open: 'Open order',
    square: 'Square',
    mass: 'Mass',
  },
  vision: { classic: 'Classic', night: 'Night' },
  nightMoon: { gibbous: 'Always gibbous', rolled: 'Rolled', calendar: 'By the calendar' },
  kind: { infantry: 'Infantry', cavalry: 'Cavalry', artillery: 'Artillery', other: 'Other' },
  encounterTerrain: { mutual: 'By consent', defender: 'By the defender', random: 'At random' },
  encounterEnding: { rout: 'Until a rout', turns: 'Agreed turns', clock: 'By the clock' },
  teamPoints: { sum: 'Its players’ sum', mean: 'Its players’ mean' },
  recovery: {
    all: 'All: no loss carries over',
    share: 'A share',
    die: 'A die for each',
    none: 'None',
  },
  scenarioWay: {
    pick: 'The organizer’s pick',
    draw: 'A weighted draw',
    trailer: 'The pick of whoever trails',
    territory: 'The territory at stake',
    story: 'The story',
  },
}
