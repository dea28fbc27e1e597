import { describe, expect, test } from 'vitest'
import { askRules } from '../../../shared/battle/ask-rules'
import { range } from '../../../shared/core/lists'
import { ruleOnBoard } from '../../../shared/rules/cover/attack'
import { LESSON_NUMBERS, lessonBoard } from '../../../shared/rules/cover/lessons'
import { isAnswered, questionsAsked, verdictFrom } from '../../../shared/rules/cover/questions'
import { refusalOf, told, valueOf } from '../../support/results'
import { box } from '../../support/terrain'

const ask = (input) => askRules({ procedure: 'cover.attack', input })
const at = (...places) => places.map(([x, y, more]) => ({ x, y, ...more }))
const attack = (terrain, attackers, defenders) =>
  valueOf(ask({ terrain, attackers: at(...attackers), defenders: at(...defenders) })).outcome
const tall = (outline, cover = 'light') => ({ outline, tall: true, cover })
const WOOD = tall(box(200, 0, 400, 200))

// prettier-ignore
const CASES = [
  [[[100, 100], [70, 60]], [[500, 100], [530, 140]], { possible: false }, 'N'],
  [[[186.5, 196], [150, 240]], [[450, 200], [470, 235]], { shooters: [0, 1], visible: [0, 1], protected: [], cover: 'none', maxWounds: 2 }, 'YYYNYN'],
  [[[100, 200], [70, 240]], [[450, 200], [520, 200]], { shooters: [0, 1], visible: [0, 1], protected: [0], cover: 'light', maxWounds: 2 }, 'YYYNNYN'],
  [[[215, 100], [160, 70], [160, 130], [150, 100]], [[450, 100], [480, 140]], { shooters: [0], visible: [0, 1], protected: [], cover: 'none', maxWounds: 2 }, 'YNYYN'],
  [[[100, 100], [70, 70], [70, 130]], [[385, 100], [440, 70], [440, 130], [450, 100]], { shooters: [0, 1, 2], visible: [0], protected: [0, 1, 2, 3], cover: 'light', maxWounds: 1 }, 'YYNNNYN'],
  [[[215, 100], [160, 70], [160, 130], [150, 100]], [[385, 100], [440, 70], [440, 130], [450, 100]], { shooters: [0, 1, 2, 3], visible: [0, 1, 2, 3], protected: [0], cover: 'none', maxWounds: 4 }, 'YYYYN'],
]

test.each(LESSON_NUMBERS)('the author’s case %i, as a procedure and as a lesson', (number) => {
  const [attackers, defenders, expected, answers] = CASES[number - 1]
  const outcome = attack([WOOD], attackers, defenders)
  expect(outcome).toMatchObject({ possible: true, ...expected })
  expect(outcome.questions.map(({ answer }) => (answer ? 'Y' : 'N')).join('')).toBe(answers)
  expect(ruleOnBoard(lessonBoard(number))).toMatchObject(expected)
})

describe('protection', () => {
  const wall = (cover) => ({ outline: box(300, -100, 310, 100), cover })
  const behindWall = (leaderX, defenderX) =>
    attack([wall('heavy')], [[leaderX, 0]], [[defenderX, 0]])

  test('a low piece hides nobody, and shelters within range ½, included', () => {
    expect(behindWall(0, 399.7)).toMatchObject({ visible: [0], protected: [0], cover: 'heavy' })
    expect(behindWall(0, 399.8)).toMatchObject({ visible: [0], protected: [], cover: 'none' })
  })

  test('not from a leader within half a millimetre of it', () => {
    expect([285.9, 286, 287].map((x) => behindWall(x, 350).cover)).toEqual([
      'heavy',
      'none',
      'none',
    ])
  })

  test('a base is inside once it overlaps by more than half a millimetre', () => {
    const seen = (x) => attack([WOOD], [[x, 100]], [[500, 100]]).possible
    expect([186.5, 187, 187.1].map(seen)).toEqual([false, false, true])
  })

  test('a piece at a defender’s back shelters nobody, even touched', () => {
    expect(behindWall(0, 286.9).protected).toEqual([])
  })

  test('a hidden defender is protected at any distance, by the tall pieces alone', () => {
    const terrain = [tall(box(100, -60, 120, 40)), wall('heavy')]
    const outcome = attack(
      terrain,
      [[0, 0]],
      [
        [900, 0],
        [300, 400],
      ],
    )
    expect(outcome).toMatchObject({ visible: [1], protected: [0], cover: 'light' })
  })

  test('one heavy protector makes the cover heavy; under half the unit has none', () => {
    const terrain = [tall(box(500, 0, 600, 100), 'heavy'), tall(box(500, 200, 600, 300))]
    const sheltered = [
      [550, 50],
      [550, 250],
    ]
    const inTheOpen = (count) => range(count).map((step) => [300, 40 * step])
    expect(attack(terrain, [[0, 0]], [...sheltered, ...inTheOpen(2)]).cover).toBe('heavy')
    expect(attack(terrain, [[0, 0]], [...sheltered, ...inTheOpen(3)]).cover).toBe('none')
  })
})

test('only the wounds of those in sight can be lost', () => {
  const defenders = [
    [385, 100, { wounds: 5 }],
    [450, 100, { wounds: 2 }],
  ]
  expect(attack([WOOD], [[100, 100]], defenders).maxWounds).toBe(5)
})

test('a larger base sees round a corner that hides a smaller one', () => {
  const sees = (base) => attack([WOOD], [[100, 170, { base }]], [[500, 170, { base }]]).possible
  expect([27, 59, 61].map(sees)).toEqual([false, false, true])
})

test('the questions alone give the verdict, and skip what no longer matters', () => {
  expect(questionsAsked({})).toEqual(['leaderSees'])
  expect(verdictFrom({ leaderSees: false }).map(told)).toEqual(['No attack'])
  const answers = { leaderSees: true, othersSee: false, allVisible: true, leaderInside: true }
  expect(questionsAsked(answers).at(-1)).toBe('halfProtected')
  expect(isAnswered({ ...answers, halfProtected: true })).toBe(false)
  expect(verdictFrom({ ...answers, halfProtected: true, heavy: true }).map(told)).toEqual([
    'Heavy cover',
    'Only the attackers who see a defender shoot.',
    'Every defender can be wounded.',
  ])
})

const ring = (count) =>
  range(count).map((step) => [Math.cos(step / 40) * 99, Math.sin(step / 40) * 99])
// prettier-ignore
test.each([
  [{ terrain: [tall([[0, 0], [9, 9], [9, 0], [0, 9]])] }, /terrain\[0\].outline.*crosses itself.*points 1 and 3/],
  [{ terrain: [WOOD, tall([[0, 0], [9, 9]])] }, /terrain\[1\].outline.*three/],
  [{ terrain: [tall([[0, 0], [9, 9], [0, 0]])] }, /three/],
  [{ terrain: [tall([[0, 0], [4, 4], [9, 9]])] }, /one line/],
  [{ terrain: [tall(ring(201))] }, /outline.*200/],
  [{ terrain: range(201).map(() => WOOD) }, /terrain.*200/],
  [{ attackers: [] }, /attackers.*at least one model/],
  [{ defenders: at(...ring(101)) }, /defenders.*100/],
  [{ defenders: at(['far', 0]) }, /defenders\[0\].x.*“far” is not a number/],
  [{ defenders: at([1e9, 0]) }, /defenders\[0\].x.*100,000/],
  [{ defenders: at([0, 0, { base: 0 }]) }, /defenders\[0\].base.*too small/],
])('bad input %# is refused with its cause and place', (input, cause) => {
  expect(refusalOf(ask({ attackers: at([0, 0]), defenders: at([99, 0]), ...input }))).toMatch(cause)
})

test('an outline closed on its first point reads like an open one', () => {
  const closed = tall([...WOOD.outline, WOOD.outline[0]])
  expect(attack([closed], ...CASES[2].slice(0, 2))).toMatchObject(CASES[2][2])
})
