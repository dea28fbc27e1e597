/** What only the printed sheets say. */
export const paper = {
  pack: {
    routed: 'Routed',
    title: '{{name}} – round {{round}}',
    stamp: 'Printed {{date}} · revision {{revision}} · Bivouac',
    pairings: 'Pairings of round {{round}}',
    budget: 'budget {{budget}} points',
    noList: 'No list was given: write the units in.',
    lost: 'Lost',
    destroyed: 'Destroyed',
    slip: 'Result slip',
    winner: 'Winner',
    initials: 'Initials',
    winsByMargin: 'A lead of {{margin}} or more wins; less is a draw.',
    winsByAny: 'The higher score wins; equal scores draw.',
    byName: 'By name',
    score: 'Score',
    youFace: 'You face {{names}} ({{armies}}).',
    youAre: {
      attacker: 'You attack.',
      defender: 'You defend.',
      rolled: 'The roles are rolled for.',
    },
    yourBudget: 'Your side’s budget: {{budget}}.',
    listsClosed: 'Lists are closed: your opponent’s is not shown.',
  },
}
