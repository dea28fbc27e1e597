export default {
  emptyTitle: 'No story yet',
  empty:
    'A story is a tree of chapters for two players or two teams: the outcome of each round leads to the next scenario.',
  takeOurs: 'Use our story: the war for the valley',
  write: 'Write a story',
  notFollowed: 'New rounds do not follow the story.',
  follow: 'Follow the story from round {{round}}',
  graph: 'The story as a graph',
  key: 'A: {{first}} wins the round. B: {{second}} wins it. =: a draw. The path taken is bold.',
  camp: 'Side {{sign}}',
  upNext: 'Next',
  chapters: 'Chapters',
  title: 'Title of the chapter',
  text: 'What the players are told',
  newChapter: 'New chapter',
  addChapter: 'A new chapter…',
  theEnd: 'The story ends',
  ifWon: 'If {{name}} wins',
  ifDrawn: 'If it is drawn',
  edgeBudget: 'Last winner’s extra budget (%)',
  edgeRole: 'and choice of role',
  turn: {
    first: 'a win for the first side',
    second: 'a win for the second side',
    draw: 'a draw',
  },
  fault: {
    deadEnd: 'After “{{title}}”, {{turn}} leads to no chapter.',
    loop: '“{{title}}” would lead back to itself.',
    unreached:
      'No outcome would lead to “{{title}}”. Remove that chapter first, or lead to it another way.',
    played: '“{{title}}” has been played, and so stays in the story.',
  },
  leave: 'Take this round out of the story',
  playedOtherwise:
    'Round {{round}} cannot play “{{title}}”: one of its battles has begun with another scenario.',
}
