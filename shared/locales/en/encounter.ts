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
    atLeast: 'By 3 or more; the extra points are rounded down.',
    tie: 'On a tie, both roll everything again.',
    random: 'The author gives no method: Bivouac draws a layout from the campaign’s seed.',
    halves: 'Half dice are rounded down.',
    usual: 'The author says only “the usual”; we follow Warmaster, which the scenario resembles.',
  },
}
