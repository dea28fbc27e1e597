import { expect, test } from 'vitest'
import { bivouac, bivouacJson } from '../../support/cli'
import { english } from '../../support/results'

const HEDGE = JSON.stringify({ vigilance: 4, distanceCm: 40, obstacle: true })

test('rules lists each procedure with what it does', () => {
  const { procedures } = bivouacJson('rules')
  expect(procedures.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['raid.vigilance', 'encounter.clock']),
  )
  expect(procedures.map(({ about }) => about)).not.toContain(english.t('app.unknownText'))
})

test('it resolves with dice, rolls from a seed, or gives the odds', () => {
  const ask = (...args) => bivouacJson('rules', 'raid.vigilance', '--input', HEDGE, ...args)
  expect(ask('--dice', 5)).toEqual({
    dice: [5],
    outcome: { difficulty: 6, needs: 5, success: true },
  })
  expect(ask('--seed', 9)).toEqual(ask('--dice', ask('--seed', 9).dice.join()))
  expect(ask('--odds').odds.map(({ p }) => p)).toEqual(['2/3', '1/3'])
  expect(bivouac(['rules', 'encounter.reserve', '--odds']).stdout).toMatch(
    /arrival: late +33% +1\/3/,
  )
})

test.each([
  [['--input', HEDGE, '--dice', '7'], 1, 'a die shows 1 to 6'],
  [['--input', HEDGE, '--dice', '3,5'], 1, 'needs 1 die'],
  [['--input', '{"distanceCm": }'], 1, '--input: The JSON is broken at line 1'],
  [['--input', HEDGE, '--dice', '3', '--odds'], 2, 'cannot be used with'],
])('%j exits %i', (args, status, cause) => {
  expect(bivouac(['rules', 'raid.vigilance', ...args])).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  })
})

test('a vision comes with its reason in words, and an unknown faction with a warning', () => {
  const ask = (input) =>
    bivouacJson('rules', 'night.vision', '--input', JSON.stringify(input)).outcome
  expect(ask({ faction: 'skaven', unit: 'Rats' })).toEqual({
    vision: 'night',
    reason: 'the default for Skaven',
  })
  expect(ask({ faction: 'Martians', unit: 'Rats' })).toMatchObject({
    vision: 'classic',
    warning: expect.stringContaining('not in the vision index'),
  })
})

test('a batch gets one line for each, and goes on after a bad one', () => {
  const reserve = { procedure: 'encounter.reserve', input: {} }
  const lines = [
    { ...reserve, dice: [6] },
    'oops',
    { ...reserve, dice: [] },
    { procedure: 'raid.score', odds: true },
  ]
  const input = `\ufeff${lines.map((line) => JSON.stringify(line)).join('\r\n')}\r\n{\r\n`
  const { status, stdout } = bivouac(['rules', '--batch'], { input })
  expect(status).toBe(0)
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { dice: [6], outcome: { arrival: 'owner-places' } },
    { error: expect.stringContaining('not a group of fields'), line: 2 },
    { error: expect.stringContaining('needs 1 die'), line: 3 },
    { odds: [{ outcome: { defender: 0, attacker: 0, winner: 'draw' }, p: '1/1' }] },
    { error: expect.stringContaining('cut short'), line: 5 },
  ])
})
