export const encounterScenario = {
  name: 'Encounter',
  briefing:
    'An invader and a defender meet on ground that both accept. They have time to form their lines, but not every unit arrives on time.',
  score: 'Victory points',
  credit:
    'Encounter is an unsigned scenario, which borrows procedures from Stratégie et Tactiques; the wording is ours.',
}

export const encounter = {
  rule: {
    budget: {
      title: 'Budget',
      text: 'Both sides have the same budget. As an option each player rolls a die, and one who beats the other by 3 gets 10 % more.',
    },
    roles: {
      title: 'Attacker and defender',
      text: 'Each player rolls 3 dice, plus one for each point of aggression. A 4 or more is a hit, and whoever has more hits attacks.',
    },
    terrain: {
      title: 'Terrain',
      text: 'The defender starts. By consent: the players place it together and draw lots for table edges, then each rolls, the defender first. By the defender: the attacker picks an edge, and alone rolls. The roll is one die for each point of the general’s initial command, and each 6 moves one piece up to 30 cm. Or the terrain is random.',
    },
    command: {
      title: 'Command roll',
      text: 'Each player rolls one die for each point of their general’s command. The one with fewer hits puts as many units in reserve as the difference. The loser picks the first, the winner the next, and so on.',
    },
    deployment: {
      title: 'Deployment',
      text: 'The defender starts, and the sides place four units at a time in turn, along their whole table edge. The two zones lie at least 90 cm apart.',
    },
    skirmish: {
      title: 'Skirmishers',
      text: 'Each player rolls one die for each skirmisher unit, infantry counting half. Take the difference in hits, 4 at most. A defender who wins may redeploy that many units; an attacker who wins sends that many defending skirmishers to the reserve.',
    },
    reserves: {
      title: 'Turns and reserves',
      text: 'The attacker plays first. At the end of each of their turns, a player rolls for each unit in reserve. On 1–2 it is late. On 3–4 the opponent places it on its owner’s edge, and the owner turns it to face. On 5–6 the owner places it. During the next enemy turn it cannot be pushed back, though it can be confused or routed.',
    },
    length: {
      title: 'Length of the battle',
      text: 'Play until an army routs, for an agreed number of turns, or by the clock: the defender rolls a die after each of their turns, and the battle ends when the total reaches 24.',
    },
    victory: {
      title: 'Victory',
      text: 'An army routs on losing its general or half its units. Each side scores the cost of the units that it destroyed, and half for one down to a third of its strength. A routed army can at best draw.',
    },
  },
  note: {
    absent: 'Skirmishers in reserve do not roll.',
    third: 'One stand of three is read as a third of any unit; characters count as units.',
    atLeast: 'By 3 or more; the extra points are rounded down.',
    tie: 'On a tie, both roll everything again.',
    random: 'The author gives no method: Bivouac draws a layout from the campaign’s seed.',
    halves: 'Half dice are rounded down.',
    usual: 'The author says only “the usual”; we follow Warmaster, which the scenario resembles.',
  },
  zone: { north: 'North edge', south: 'South edge', between: 'Between the zones' },
  step: {
    roles: 'Who attacks?',
    terrain: 'Lay out the terrain',
    pick: '{{names}}: pick a unit for the reserve',
    turn: 'Turn {{turn}}: {{names}}',
    reserve: 'Reserve roll: {{unit}}',
    clock: 'The clock stands at {{total}} of {{end}}',
  },
  mark: { reserve: 'Reserve', arrived: 'Arrived' },
  arrival: {
    late: 'Late',
    'opponent-places': 'Placed by the opponent',
    'owner-places': 'Placed by its owner',
  },
  reckoning: '{{destroyed}} for units destroyed, + {{halved}} for those down to a third',
  sameBudgets: 'The budgets stay as they are',
  moreBudget: 'The budget of {{names}} rises to {{budget}}',
  aggressionOf: '{{names}}: 3 dice + aggression {{value}}',
  piecesMoved_one: '{{count}} piece can be moved',
  piecesMoved_other: '{{count}} pieces can be moved',
  holdsBack: 'Units of {{names}} go to the reserve',
  noReserves: 'No reserves',
  owed_one: '{{count}} more unit of {{names}} to hold back',
  owed_other: '{{count}} more units of {{names}} to hold back',
  toReserve: 'Send to the reserve',
  notPickable: '{{unit}} cannot be sent to the reserve now.',
  skirmishersOf: '{{names}}: skirmishers on foot {{infantry}}, others {{other}}',
  redeploys_one: '{{names}} may redeploy {{count}} unit',
  redeploys_other: '{{names}} may redeploy {{count}} units',
  withdraws_one: '{{names}} must send {{count}} skirmisher unit to the reserve',
  withdraws_other: '{{names}} must send {{count}} skirmisher units to the reserve',
  noEffect: 'No effect',
  beginPlay: 'Begin turn 1',
  endTurn: 'End this player’s turn',
  losses: 'A unit takes losses',
  lastLosses: 'Last losses of the same combat',
  rooted: 'Just arrived, so not pushed back this turn: {{units}}.',
  breakPoint: '{{names}}: units lost {{lost}}; the army routs at {{limit}}.',
  clockEnds: 'The battle ends',
  playOn: 'Play goes on',
  endsThen: 'Ends then',
  endedBy: 'Over by then',
  account: {
    budget: 'Budget roll, {{high}} against {{low}}. {{news}}.',
    roles: 'By {{high}} hits to {{low}}, the attack goes to {{names}}.',
    terrain: {
      mutual: 'The terrain is placed by consent, and the lot gives the north edge to {{north}}.',
      defender:
        'The terrain is placed by {{defender}}, and the choice of edge goes to {{attacker}}.',
      random: 'The terrain is drawn at random, and the lot gives the north edge to {{north}}.',
    },
    moves_one: '{{names}} may move {{count}} piece up to 30 cm.',
    moves_other: '{{names}} may move {{count}} pieces up to 30 cm.',
    commandLevel: 'The command roll is level at {{high}}: no reserves.',
    command_one:
      'Command roll, {{high}} hits to {{low}}: {{names}} must hold {{count}} unit in reserve.',
    command_other:
      'Command roll, {{high}} hits to {{low}}: {{names}} must hold {{count}} units in reserve.',
    picked: 'Picked for the reserve by {{names}}: {{unit}}.',
    deployed: 'The armies deploy by fours, {{names}} first.',
    skirmish: 'Skirmishers, hits {{high}} to {{low}}. {{news}}.',
    length: {
      rout: 'The battle lasts until an army routs.',
      turns: 'The battle lasts to the end of turn {{turns}}.',
      clock: 'The battle is played against the clock.',
    },
    turn: 'Turn {{turn}}: {{names}} to play.',
    turnEnds: 'End of the turn for {{names}}.',
    holds: '{{unit}}, just arrived, cannot be pushed back.',
    arrival: {
      late: '{{unit}}: late, and rolls again next turn.',
      'opponent-places':
        '{{unit}}: arrives. The opponent places it on its own edge, and its owner turns it to face.',
      'owner-places': '{{unit}}: arrives, and its owner places it on their edge.',
    },
    clock: 'The clock: {{before}} + {{die}} = {{total}} of {{end}}.',
  },
  sheet: {
    rolls: 'The rolls before the battle, for these two armies',
    rolled: 'Rolled',
    ahead: 'ahead {{chance}}',
    row: {
      budget: 'Budget (3 higher)',
      roles: 'Roles (hits on 4+)',
      terrain: 'Terrain (sixes)',
      command: 'Command (hits on 4+)',
      skirmish: 'Skirmishers, if none is in reserve',
    },
    routsAt: 'Routs on losing its general, or',
    reserves: 'Reserves (1–2 late, 3–4 the opponent places, 5–6 the owner places)',
    arrived: 'Turn in',
    clock: 'The clock: cross off each die',
    turns: 'Turns',
    layout: 'The terrain drawn for this table',
  },
}
