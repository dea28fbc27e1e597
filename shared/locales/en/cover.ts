export default {
  rule: {
    height: {
      title: 'Tall and low',
      text: 'A piece of area terrain fills its whole outline, up to its highest point. If that reaches a trooper’s silhouette, it is tall and blocks sight. Agree beforehand on its cover, and on whether it is difficult.',
    },
    sight: {
      title: 'Line of sight',
      text: 'Between two models, ignore any piece that either is inside, even partly. They see each other if some straight line joins their bases and crosses no tall piece.',
    },
    attack: {
      title: 'The attack',
      text: 'The attacking leader must see a defender. Each attacker who sees a defender shoots. The defending unit cannot lose more wounds than its visible models have.',
    },
    cover: {
      title: 'Cover',
      text: 'A defender is protected if it is inside a piece, or wholly hidden from the leader. So is one partly behind a piece within range ½ of it, unless the leader touches that piece. The unit has cover if half its models or more are protected.',
    },
  },
  note: {
    silhouette: 'A silhouette is 42 mm, and range ½ is 3″ (76.2 mm).',
    touching:
      'A base within 0.5 mm of a piece’s outline touches the piece. If it overlaps the outline by more, it is inside.',
    heavy: 'The cover is heavy if a heavy piece protects any model.',
  },
  question: {
    leaderSees: 'Does the leader see a defender?',
    othersSee: 'Does every other attacker see a defender?',
    allVisible: 'Is every defender in sight?',
    leaderInside: 'Is the leader inside a piece?',
    leaderTouches: 'Does the leader touch a piece?',
    halfProtected: 'Is at least half the unit protected?',
    heavy: 'Does a heavy piece protect any defender?',
  },
  yes: 'Yes',
  no: 'No',
  again: 'Another attack',
  counts: {
    apart:
      'Count the defenders inside a piece, those wholly hidden from the leader, and those partly behind a piece within range ½ of them.',
    touching:
      'Count the defenders inside a piece, and those wholly hidden from the leader. One partly behind a piece counts only if it is within range ½ of that piece and the leader does not touch the piece.',
    inside:
      'The piece that the leader is in protects only the defenders inside it. For any other piece, count those inside it, wholly hidden by it, or partly behind it within range ½.',
  },
  verdict: {
    impossible: 'No attack',
    none: 'No cover',
    light: 'Light cover',
    heavy: 'Heavy cover',
    allShoot: 'Every attacker shoots.',
    someShoot: 'Only the attackers who see a defender shoot.',
    allExposed: 'Every defender can be wounded.',
    someExposed: 'Only the defenders in sight can be wounded.',
  },
  figures: {
    shooters_one: '{{count}} of {{of}} shoots.',
    shooters_other: '{{count}} of {{of}} shoot.',
    protected_one: '{{count}} of {{of}} is protected.',
    protected_other: '{{count}} of {{of}} are protected.',
    wounds_one: 'At most {{count}} wound.',
    wounds_other: 'At most {{count}} wounds.',
  },
  because: {
    inside: 'Protected, being inside terrain ({{pieces}}).',
    hidden: 'Protected, being wholly hidden from the leader ({{pieces}}).',
    behind: 'Protected, being partly behind terrain within range ½ ({{pieces}}).',
    exposed: 'Nothing protects this model.',
  },
  key: {
    leader: 'Leader, shooting',
    blind: 'Cannot shoot',
    seen: 'Defender in sight',
    unseen: 'Out of sight',
    protected: 'Protected',
    shadows: 'Hidden from leader',
    'half-range': 'Range ½',
  },
  party: { attackers: 'Attackers', defenders: 'Defenders' },
  leaderOf: '{{unit}}: leader',
  modelOf: '{{unit}}: model {{number}}',
  countOf: '{{unit}}: number of models',
  fromRoster: 'From a roster…',
  promote: 'Make it the leader',
  placeHint:
    'Place both units, from a roster or by their number of models. The verdict updates as you move them.',
  lessons: 'Six examples',
  case: 'Case {{number}}',
  lesson: {
    case1: 'The wood hides the whole unit from the leader.',
    case2: 'The leader sees past a corner that he touches.',
    case3: 'The leader sees past a corner, and stands clear of it.',
    case4: 'Only the attacking leader is in the wood.',
    case5: 'Only the defending leader is in the wood.',
    case6: 'Both leaders are in the wood, and nobody else.',
  },
  lessonHint: 'You can move anything: changes to an example are not saved.',
  leaveLesson: 'Back to the table',
}
