export const raidScenario = {
  name: 'Night raid',
  briefing:
    'A camp sleeps behind a single guard. The raiders creep as near as they dare; once the alarm sounds, the sleepers run to warn their people.',
  score: 'Elixir',
  credit: 'Night raid is by Renard Web, for Confrontation: Age of Rag’narok; the wording is ours.',
}

export const raid = {
  rule: {
    table: {
      title: 'The table',
      text: 'Both armies have the same points. The table has three zones: A (60 cm), B (30 cm) and C (60 cm). The defender marks out a camp in B with any scenery, hedges and trenches above all, spread evenly and with at least 5 cm between pieces.',
    },
    guard: {
      title: 'The guard and the scouts',
      text: 'One infantry unit of rank 1 stands guard, and every other defender sleeps in the camp. Scouts may instead stand anywhere in C, or be out on patrol: those come back by a side of C after the alarm.',
    },
    deployment: {
      title: 'Deployment',
      text: 'Each side rolls a die and adds its commander’s Authority, again on a tie. The winner says who starts, then the sides place one unit each in turn. The attacker stays within 30 cm of the far end of C.',
    },
    activation: {
      title: 'Before the alarm',
      text: 'Only the guard acts for the defender, who still uses the sleeping commander’s Authority. Its card is shuffled into one deck with all the attacker’s (marauder mode). An attacking unit left idle makes no noise; one that moves, shoots or fights causes one vigilance roll.',
    },
    vigilance: {
      title: 'Vigilance',
      text: 'Measure from the guard at the end of the action. The difficulty is 1 for each 10 cm, + 2 if an obstacle lies between them and the unit did no more than walk. The defender rolls one die, or two for 1 Elixir. Vigilance is 4; after one success it is 6, and a second success sounds the alarm.',
    },
    woken: {
      title: 'Woken by a hit',
      text: 'A defending unit that is hit joins the deck from the next turn. If any of it survives, the alarm sounds at once.',
    },
    alarm: {
      title: 'After the alarm',
      text: 'The next turn is chaos: the defender shuffles their own deck (warlord mode) and, the guard excepted, moves no further than MOU, while the attacker orders their deck freely (general mode). From then on both are in general mode. The defenders flee by the far end of A.',
    },
    elixir: {
      title: 'Elixir',
      text: 'The defender earns 10 for the first unit evacuated and 5 for each other. The attacker earns 5 for each unit eliminated and 1 for each failed vigilance roll.',
    },
    end: {
      title: 'The end',
      text: 'The raid ends when one side has no unit left on the table. Most Elixir wins, and equal is a draw.',
    },
  },
  note: {
    width: 'The author gives no width; we take 90 cm.',
    distance: 'Only full tens of centimetres count.',
    needs: 'The die needed comes from the table of the sister game AT-43.',
    staysAlert: 'Vigilance stays at 6 after a failure.',
    guardDead: 'With the guard dead there are no more rolls.',
    hit: 'A shot and a blow in melee both count.',
    turnEnds: 'The turn of the alarm ends as it began.',
    spending: 'Having earned none yet, the defender pays for extra dice out of the final score.',
    impossible:
      'An impossible roll is not made and earns nothing, or a distant attacker could score for ever.',
  },
}
