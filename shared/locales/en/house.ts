export default {
  inForce: 'as in force in round {{round}}',
  title: {
    rounds: 'Rounds',
    scenarios: 'Scenarios',
    scoring: 'Scoring',
    recovery: 'Losses',
    experience: 'Experience',
    supply: 'Supply',
    underdog: 'The underdog',
    territories: 'Territories',
    changes: 'Changes in mid-course',
    scale: 'The scale, by the lead',
    tracks: 'Tracks',
    rules: 'Club rules',
    awards: 'Awards',
    own: 'House rules',
    pool: 'The pool',
    actions: 'Actions',
  },
  budget_one: 'The campaign has {{count}} round, at {{budget, point|points}}.',
  budget_other: 'The campaign has {{count}} rounds, at {{budget, point|points}}.',
  budgets: 'The campaign has {{count, round|rounds}}, at {{budgets, point|points}}.',
  pairing: {
    swiss:
      'You meet a player near you in points, and if it can be helped no teammate and nobody twice.',
    league: 'You meet everyone in turn, and catch up on the games that you miss.',
    free: 'You play whom you like, as often as you like, on any day of the round.',
    teams:
      'Each team meets every other in turn. A team with no opponent rests, and scores nothing.',
  },
  closedLists: 'Lists are closed.',
  openLists: 'Lists are open to all.',
  way: {
    pick: 'The organizer picks each table’s scenario; the usual one is {{scenario}}.',
    draw: 'Each table draws its scenario, among those that its players have had least.',
    trailer: 'The player with fewer campaign points picks the scenario.',
    territory:
      'The territory at stake gives the scenario, or else it is {{scenario}}. Its holder defends.',
    story:
      'The story gives the scenario: the side that wins more of a round’s battles decides the next chapter, and has its edge.',
  },
  condition: 'At every table: {{name}}.',
  night: 'A battle has a {{chance}} % chance of being at night.',
  points: 'A win is worth {{win}}, a draw {{draw}}, a loss {{loss}} and a forfeit {{forfeit}}.',
  margin:
    'It takes a lead of {{margin}} to win an Encounter or an ordinary battle, and any lead in the other scenarios.',
  crushing: 'Doubling the opponent’s score is worth {{count}} more.',
  bestGames_one: 'Only your best game counts.',
  bestGames_other: 'Only your best {{count}} games count.',
  tieBreak: 'Tie-break {{place}}: {{name}}.',
  teams: {
    sum: 'A team has the sum of its players’ points.',
    mean: 'A team has the mean of its players’ points.',
  },
  recovery: {
    share:
      'Of what a unit loses in a battle, it regains {{win}} % after a win, {{draw}} % after a draw and {{loss}} % after a loss, rounded down.',
    die: 'Roll a die for each model, stand or PF lost: it comes back on {{target}} or more.',
    none: 'What a unit loses in a battle does not come back by itself.',
  },
  strength: 'A unit’s cost follows its strength, and a new list heals nothing.',
  experience:
    'A unit earns {{standing}} for ending a battle at half strength or more, {{feat}} for each feat, and {{best}} for being the loser’s best.',
  honours: 'It rolls for an honour at {{steps}}.',
  scars: 'A destroyed unit rolls for a scar, and a fallen character for an injury.',
  supply:
    'After each round an army gets {{share}} % of the budget, and its territories’ income. It buys lost strength back at its list cost, or is kept.',
  underdog_one:
    'The side that trails has {{step}} % more budget for each {{count}} campaign point of the gap, at most {{most}} %.',
  underdog_other:
    'The side that trails has {{step}} % more budget for each {{count}} campaign points of the gap, at most {{most}} %.',
  territories: 'A territory at stake goes to the winner; a draw leaves it.',
  roleBudgets: 'Budgets: attacker {{attacker}} %, defender {{defender}} %.',
  ownHint: 'In your own words. They are printed with the rules, and shown in the bulletin.',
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
  gamesPerWeek_one: 'Only your first game of a week, from Monday, counts for you.',
  gamesPerWeek_other: 'Only your first {{count}} games of a week, from Monday, count for you.',
  changedTo: 'From round {{round}}: {{what}}',
  settingIs: '{{setting}}, {{value}}.',
  ruleEnds: 'this rule no longer applies. {{rule}}',
  settingOnly: '{{setting}}.',
  pool: 'Each list is a pool of at most {{limit, point|points}}, from which you pick each game’s force.',
  map: {
    orders:
      'Each round opens with secret orders: a march, an action or a hold for each force. Forces move at once, a step at a time, and usually have {{pace}} to spend.',
    crossings: 'A step costs: {{crossings}}.',
    crossing: '{{name}} {{cost}}',
    crossingWithRoll: '{{name}} {{cost}} (on a {{needs}}+)',
    captures: {
      never: 'A region is only taken by winning a battle in it.',
      free: 'A force takes any region of nobody’s that it enters.',
      undefended: 'A force takes any region that it enters with no enemy in it.',
    },
    battles:
      'Enemies who meet stop and fight for the region, and a third side waits for the winner. The loser falls back, or the invader after a draw; a force with nowhere to go is scattered.',
    walkover: 'A battle at {{odds}} to 1 or worse may be settled without a game.',
    fog: 'Each side only sees the forces within {{count, step|steps}} of its own.',
    supply:
      'A force is supplied within {{count, step|steps}} of a friendly region marked “{{name}}”, with no enemy in the way.',
    regionsScore: 'Each region held adds its value to your points. The usual value is {{value}}.',
    barren: 'A region marked “{{name}}” counts for nothing.',
  },
}
