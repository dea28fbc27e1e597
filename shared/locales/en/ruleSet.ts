export default {
  night: {
    name: 'Night fighting',
    use: 'Any battle can be fought at night, and units have a vision.',
    credit: 'Night fighting is by HFXleol, for Warhammer: The Old World; the wording is ours.',
  },
  cover: {
    name: 'Area terrain',
    use: 'The table board settles line of sight and cover, and units have wounds and a base.',
    credit:
      'Area terrain follows an unsigned French guide to Star Wars: Legion; the wording is ours.',
  },
  morale: {
    name: 'Morale tracks',
    use: 'Rosters are orders of battle, and any battle can count PF and test morale.',
    credit: 'The action and morale tests are by Neveu; the wording and the tables are ours.',
  },
}
