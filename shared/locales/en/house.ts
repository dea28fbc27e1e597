export default {
  inForce: 'as in force in round {{round}}',
  title: {
    rounds: 'Rounds',
    scenarios: 'Scenarios',
    scoring: 'Scoring',
    recovery: 'Losses',
    experience: 'Experience',
    supply: 'Supply',
    underdog: 'Underdog bonus',
    territories: 'Territories',
    changes: 'Changes during the campaign',
    scale: 'Scoring scale, by winning margin',
    tracks: 'Tracks',
    rules: 'Club rules',
    awards: 'Awards',
    own: 'House rules',
    pool: 'The pool of units',
    actions: 'Actions',
  },
  budget_one: 'The campaign has {{count}} round, at {{budget, point|points}}.',
  budget_other: 'The campaign has {{count}} rounds, at {{budget, point|points}}.',
  budgets: 'The campaign has {{count, round|rounds}}, at {{budgets, point|points}}.',
  pairing: {
    swiss:
      'You meet a player close to you in points. Where possible, you never meet a teammate, or the same opponent twice.',
    league: 'You meet everyone in turn, and catch up on the games that you miss.',
    free: 'You play whom you like, as often as you like, on any day of the round.',
    teams:
      'Each team meets every other in turn. A team with no opponent rests, and scores nothing.',
  },
  closedLists: 'Army lists are hidden from the other players.',
  openLists: 'Everyone can see the army lists.',
  way: {
    pick: 'The organizer picks each table’s scenario; the usual one is {{scenario}}.',
    draw: 'Each table’s scenario is drawn at random, from those that its players have played least.',
    trailer: 'The player with fewer campaign points picks the scenario.',
    territory:
      'The territory at stake sets the scenario; if it has none, the scenario is {{scenario}}. The territory’s owner defends.',
    story:
      'The story sets the scenario. The side that wins more of a round’s battles decides the next chapter, and gets that chapter’s advantage.',
  },
  condition: 'At every table: {{name}}.',
  night: 'A battle has a {{chance}} % chance of being at night.',
  points: 'A win is worth {{win}}, a draw {{draw}}, a loss {{loss}} and a forfeit {{forfeit}}.',
  margin:
    'You need a lead of {{margin}} to win an Encounter or an ordinary battle. In the other scenarios, any lead wins.',
  crushing: 'Scoring at least double your opponent’s score earns a bonus of {{count}}.',
  bestGames_one: 'Only your best game counts.',
  bestGames_other: 'Only your best {{count}} games count.',
  tieBreak: 'Tie-break {{place}}: {{name}}.',
  teams: {
    sum: 'A team scores the total of its players’ points.',
    mean: 'A team scores the average of its players’ points.',
  },
  recovery: {
    share:
      'A unit regains {{win}} % of its losses after a win, {{draw}} % after a draw and {{loss}} % after a defeat, rounded down.',
    die: 'Roll a die for each model, stand or PF lost: it comes back on {{target}} or more.',
    none: 'Units do not automatically recover their losses after a battle.',
  },
  strength:
    'A unit’s cost is proportional to its current strength. Sending a new list does not restore its losses.',
  experience:
    'A unit earns {{standing}} experience for ending a battle at half strength or more, {{feat}} for each feat, and {{best}} for being the losing side’s best unit.',
  honours: 'A unit rolls for an honour when its experience reaches {{steps}}.',
  scars: 'A destroyed unit rolls for a scar, and a fallen character for an injury.',
  supply:
    'After each round, an army gets supply worth {{share}} % of the budget, plus its territories’ income. You can spend supply to buy back losses at their list cost, or save it.',
  underdog_one:
    'The side that is behind gets {{step}} % more budget for every {{count}} campaign point that it trails by, up to {{most}} %.',
  underdog_other:
    'The side that is behind gets {{step}} % more budget for every {{count}} campaign points that it trails by, up to {{most}} %.',
  territories: 'A territory at stake goes to the winner. After a draw, it does not change hands.',
  roleBudgets: 'Budgets: attacker {{attacker}} %, defender {{defender}} %.',
  ownHint:
    'Write your house rules here. They are printed with the campaign’s rules, and shown in the bulletin.',
  teamGames: {
    all: 'You meet every player of the other team.',
    one: 'You meet one player of the other team, by rank.',
  },
  listsEveryRound: 'You send a list ahead of each round.',
  scenarioBudgets: 'Some scenarios change a side’s budget.',
  bye: 'A bye is worth {{bye}}.',
  byScale:
    'Each game is scored on the scale. A forfeit is worth {{forfeit}}, and a win by forfeit or without scores {{win}}.',
  worth: 'In {{scenario}}, one point is worth {{worth}} victory points.',
  gamesPerRound_one: 'Only your first game of a round counts for you.',
  gamesPerRound_other: 'Only your first {{count}} games of a round count for you.',
  gamesPerOpponent_one: 'Against one opponent, only your first game of a round counts.',
  gamesPerOpponent_other: 'Against one opponent, only your first {{count}} games of a round count.',
  gamesPerOpponentInAll_one: 'Against one opponent, only your first game of the campaign counts.',
  gamesPerOpponentInAll_other:
    'Against one opponent, only your first {{count}} games of the campaign count.',
  gamesPerWeek_one: 'Only your first game of a week (Monday to Sunday) counts for you.',
  gamesPerWeek_other: 'Only your first {{count}} games of a week (Monday to Sunday) count for you.',
  changedTo: 'From round {{round}}: {{what}}',
  settingIs: '{{setting}}, {{value}}.',
  ruleEnds: 'this rule no longer applies. {{rule}}',
  settingOnly: '{{setting}}.',
  pool: 'Each list is a pool of at most {{limit, point|points}}, from which you pick the units for each game.',
  map: {
    orders:
      'Each round opens with secret orders: each force marches, takes an action or stays in place. All forces move at the same time, one region at a time, and usually have a movement of {{pace}} to spend.',
    crossings: 'Movement costs: {{crossings}}.',
    crossing: '{{name}} {{cost}}',
    crossingWithRoll: '{{name}} {{cost}} (on a {{needs}}+)',
    captures: {
      never: 'A region is only taken by winning a battle in it.',
      free: 'A force takes any unowned region that it enters.',
      undefended: 'A force takes any region that it enters with no enemy in it.',
    },
    battles:
      'Enemies who meet stop and fight for the region; a third side waits to fight the winner. The loser falls back, and after a draw the invader does. A force with nowhere to fall back to is scattered.',
    walkover: 'A battle at odds of {{odds}} to 1 or more may be settled without playing it.',
    fog: 'Each side only sees the forces within {{count, region|regions}} of its own.',
    supply:
      'A force is supplied within {{count, region|regions}} of a friendly region marked “{{name}}”, with no enemy in the way.',
    regionsScore: 'Each region held adds its value to your points. The usual value is {{value}}.',
    barren: 'A region marked “{{name}}” counts for nothing.',
  },
}
