export default {
  night: {
    name: 'Night fighting',
    use: 'Any battle can be fought at night, and each unit has classic or night vision.',
    credit: 'Night fighting is by HFXleol, for Warhammer: The Old World; the wording is ours.',
  },
  cover: {
    name: 'Area terrain',
    use: 'The table board works out line of sight and cover, and each unit has wounds and a base size.',
    credit:
      'Area terrain follows an unsigned French guide to Star Wars: Legion; the wording is ours.',
  },
  morale: {
    name: 'Morale tracks',
    use: 'Rosters are orders of battle, and any battle can count strength points (PF) and test morale.',
    credit: 'The action and morale tests are by Neveu; the wording and the tables are ours.',
  },
}
