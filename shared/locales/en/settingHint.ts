export default {
  conditions: 'Each new table starts with the conditions ticked here.',
  moralePointsPerTest: 'The activation points must all come from one general.',
  moraleRoutIsFinal: 'The unit then runs until it leaves the table.',
  nightMoon: 'Without the lunar cycle, every night is gibbous.',
  nightCycleDay: 'When the moon follows the calendar: no moon on days 1–4, full on days 13–16.',
  nightDarkNewMoon: 'With no moon, night vision is 1D6 × 3 instead of 1D6 × 6.',
  nightMorrslieb: 'Write the omen for each 2D6 total.',
  nightBetterVision: 'Otherwise, a mount listed in the vision index sets the model’s vision.',
  raidWidthCm: 'The table diagram uses this width.',
  raidElixirPool:
    'The defender buys extra dice from this pool, which is not scored. With 0, they are paid from the final score.',
  raidImpossibleFails: 'Each one then earns the attacker 1 Elixir, so set a turn limit too.',
  raidTurnLimit: '0 means no limit.',
  encounterBudgetRoll:
    'The author’s option: beating the other’s die by 3 or more gives 10 % more budget.',
  encounterTerrain: 'This method is printed on the sheet, and offered first at the desk.',
  encounterEnding: 'A rout always ends the battle.',
  encounterTurns: 'Used when the battle ends after agreed turns.',
  budget: 'For rounds not yet paired.',
  crushingBonus: 'For scoring at least double the opponent’s score.',
  marginToWin:
    'A smaller lead is a draw. The default of 100 for The Old World is from a second-hand source.',
  bestGames: 'With 0, every game counts.',
  territories: 'A battle can have a territory at stake, which goes to the winner.',
  territoriesToWin:
    'Teammates’ territories are added together. With 0, territories do not end the campaign.',
  recovery: 'How many of the models, stands or PF lost in a battle come back.',
  experience: 'Units gain experience and earn honours. Destroyed units roll for scars or injuries.',
  supply: 'Armies spend supply to buy back losses at their list cost, or save it.',
  underdog: 'Extra budget for the side with fewer campaign points when the round is paired.',
  honourSteps: 'A unit rolls for an honour at each of these experience totals.',
  scenario: 'Used when no other scenario is picked or drawn.',
  closedLists:
    'Briefings, the bulletin and the workbook then hide a player’s list from the others, until the campaign ends.',
  gamesPerRound: 'With 0, there is no limit. A game over the limit still counts for the opponent.',
  scaleEveryScenario:
    'If this is off, a scenario with its own kind of points is won by any lead, and its points are not converted to victory points.',
  poolLimit:
    'Each list is a pool of up to this many points, from which the units for each game are picked. 0 means no pool.',
  moraleDisorderLasts: 'The unit then takes a D1 marker, even outside a melee.',
  orders:
    'Each round opens with orders, and its battles are where forces meet. Without this, drag forces by hand.',
  pace: 'How much a force can spend on moving in one turn. You can set it for each force.',
  fog: 'Each side only sees the forces and captures near its own forces. Anything shared with all players hides them.',
  depotMark:
    'A force near a friendly region with this mark is supplied. Club rules can use this as a condition.',
  walkoverOdds: '2 means two to one. With 0, every battle is played.',
  regionsScore: 'The values of the regions that a player holds are added to their points.',
  homeValue: 'Set when the starting regions are assigned. With 0, they have the default value.',
  barrenMark: 'A region with this mark counts for nothing, in the standings and in rules.',
}
