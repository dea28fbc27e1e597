import fc from 'fast-check'
import Fraction from 'fraction.js'
import { expect, test } from 'vitest'
import { approximately, fractionText, likeliest, oddsOf } from '../../../shared/dice/odds'
import { seededRandom } from '../../../shared/dice/random'
import { resolve, rollWith } from '../../../shared/dice/resolve'
import { best, both, hits, total } from '../../../shared/dice/roll'
import {
  budgetRoll,
  clockRoll,
  commandRoll,
  rolesRoll,
  skirmishRoll,
  terrainRoll,
} from '../../../shared/rules/encounter/procedures'
import { approachRoll, authorityRoll } from '../../../shared/rules/raid/procedures'
import { english, refusalOf, valueOf } from '../../support/results'

const upTo = (max) => fc.nat(max)
const roles = (value) => fc.record({ defender: value, attacker: value })
const noise = fc.record({
  distanceCm: upTo(130),
  obstacle: fc.boolean(),
  moreThanWalk: fc.boolean(),
  extraDie: fc.boolean(),
})

/** Rolls of five dice at most, with no tie to roll again. */
const smallRolls = fc.oneof(
  fc.tuple(upTo(2), upTo(2)).map(([a, b]) => both(total(a), best(b))),
  fc.tuple(upTo(4), fc.integer({ min: 1, max: 7 })).map(([dice, target]) => hits(dice, target)),
  upTo(3000).map((points) => budgetRoll([points, points])),
  roles(upTo(2)).map(commandRoll),
  fc
    .tuple(fc.constantFrom('mutual', 'defender', 'random'), roles(upTo(2)))
    .map((args) => terrainRoll(...args)),
  roles(fc.record({ infantry: upTo(3), other: upTo(1) })).map(skirmishRoll),
  fc.integer({ min: 19, max: 23 }).map(clockRoll),
  fc.tuple(fc.array(noise, { maxLength: 2 }), fc.boolean()).map((args) => approachRoll(...args)),
  fc
    .array(noise, { maxLength: 4 })
    .map((actions) => approachRoll(actions.map((it) => ({ ...it, extraDie: false })))),
)

const largeRolls = fc.oneof(
  fc.tuple(upTo(30), upTo(30)).map(rolesRoll),
  roles(upTo(40)).map(commandRoll),
  roles(upTo(10)).map(authorityRoll),
  upTo(23).map(clockRoll),
  fc.array(noise, { maxLength: 40, size: 'max' }).map((actions) => approachRoll(actions)),
)

/** The slow, obvious way: try every face until the roll has all its dice. */
function enumerate(roll, dice = [], found = {}) {
  const resolved = resolve(roll, dice)
  if (resolved.ok) {
    const key = JSON.stringify(resolved.value.outcome)
    found[key] = new Fraction(1, 6 ** dice.length).add(found[key] ?? 0)
  } else {
    for (let face = 1; face <= 6; face++) enumerate(roll, [...dice, face], found)
  }
  return found
}

const asTexts = (entries) => Object.fromEntries(entries.map(([key, p]) => [key, fractionText(p)]))
const exactly = (roll) =>
  asTexts(oddsOf(roll).map(({ outcome, p }) => [JSON.stringify(outcome), p]))

test('the odds equal plain enumeration on small pools', () => {
  fc.assert(
    fc.property(
      smallRolls,
      (roll) => void expect(exactly(roll)).toEqual(asTexts(Object.entries(enumerate(roll)))),
    ),
    { numRuns: 150 },
  )
})

test('the odds sum to 1, and none is 0', () => {
  const property = fc.property(fc.oneof(smallRolls, largeRolls), (roll) => {
    const odds = oddsOf(roll).map(({ p }) => p)
    expect(fractionText(odds.reduce((sum, p) => sum.add(p)))).toBe('1/1')
    expect(odds.every((p) => p.n > 0n)).toBe(true)
  })
  fc.assert(property, { numRuns: 200 })
})

test('a tie rolled again leaves the other outcomes in their ratio', () => {
  // With + 1, the defender wins 21 throws of 36 and ties 5.
  expect(exactly(authorityRoll({ defender: 1, attacker: 0 }))['{"winner":"defender"}']).toBe(
    '21/31',
  )
})

test('seeded dice resolve to the same outcome, and the same seed gives the same dice', () => {
  const property = fc.property(largeRolls, fc.nat(), (roll, seed) => {
    const rolled = rollWith(roll, seededRandom(seed))
    expect(valueOf(resolve(roll, rolled.dice))).toEqual(rolled)
    expect(rollWith(roll, seededRandom(seed))).toEqual(rolled)
  })
  fc.assert(property)
})

test('the first die of neighbouring seeds is fair', () => {
  const counts = [0, 0, 0, 0, 0, 0]
  for (let step = 0; step < 6000; step++) {
    counts[seededRandom('1812/battle-7', 'step', step).between(0, 5)] += 1
  }
  // 20.5 is the 99.9th centile of chi-squared with five degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(20.5)
})

test.each([
  [commandRoll({ defender: 3, attacker: 2 }), [4, 5], 'needs 5 dice, and was given 2'],
  [commandRoll({ defender: 1, attacker: 0 }), [4, 5], 'needs 1 die, and was given 2'],
  [rolesRoll([0, 0]), [6], 'needs at least 6 dice, and was given 1'],
  [rolesRoll([0, 0]), [1, 1, 1, 1, 1, 1], 'needs at least 12 dice, and was given 6'],
  [clockRoll(20), [1], 'needs at least 2 dice'],
  [total(2), [3, 7], 'Die 2 is “7”, but a die shows 1 to 6'],
  [total(1), [2.5], 'Die 1 is “2.5”'],
])('wrong dice are refused with their cause (%#)', (roll, dice, cause) => {
  expect(refusalOf(resolve(roll, dice))).toContain(cause)
})

test('a chance is never rounded to impossible or certain', () => {
  const tiny = approximately(new Fraction(1n, 6n ** 10n))
  expect([0, tiny, 0.5, 1 - tiny, 1].map(english.percent)).toEqual([
    '0%',
    '<\u00a01%',
    '50%',
    '>\u00a099%',
    '100%',
  ])
})

test('the likeliest outcomes keep their order, and the rest is summed', () => {
  const { kept, rest } = likeliest(oddsOf(total(2)), 3)
  expect(kept.map(({ outcome }) => outcome)).toEqual([6, 7, 8])
  expect(fractionText(rest)).toBe('5/9')
  expect(fractionText(likeliest(oddsOf(total(1)), 6).rest)).toBe('0/1')
})
