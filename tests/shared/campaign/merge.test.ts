import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { musterFor } from '../../../shared/campaign/armies/muster'
import { readLedger } from '../../../shared/campaign/file/format'
import { NO_CHOICES } from '../../../shared/campaign/merge/choices'
import { carryOut, describeConflict, planMerge } from '../../../shared/campaign/merge/merge'
import { namesOn } from '../../../shared/campaign/model/lookup'
import { range } from '../../../shared/core/lists'
import { Club, NOW } from '../../support/club'
import { Front } from '../../support/front'
import { refusalOf, told, valueOf } from '../../support/results'

function copyOf({ ledger }) {
  return Object.assign(new Club([]), { ledger })
}

function twoCopies(settings, prepare = (club) => club.seat(['Ann', 'Bob'], ['Cy', 'Dan'])) {
  const ours = new Club(['Ann', 'Bob', 'Cy', 'Dan'], settings)
  prepare(ours)
  return [ours, copyOf(ours)]
}

const planOf = (ours, theirs, choices) =>
  valueOf(planMerge(ours.ledger, theirs.ledger, { ...NO_CHOICES, ...choices }))
const conflictsOf = (...given) => planOf(...given).conflicts.map((it) => told(describeConflict(it)))

function merge(ours, theirs, choices) {
  const { campaign, history } = valueOf(carryOut(ours.ledger, planOf(ours, theirs, choices), NOW))
  ours.ledger = { campaign, history }
}

const scoresOf = ({ round }) => round.battles.map(({ result }) => result?.scores)
const game = (club, first, second, scores) =>
  club.do({ type: 'recordGame', sides: [[club.id(first)], [club.id(second)]], scores })
const names = ({ campaign }) => campaign.players.map(({ name }) => name)

test('what one copy alone touched is taken, however many changes ago', () => {
  const [ours, theirs] = twoCopies()
  ours.score(1, 10, 0)
  theirs.score(2, 3, 4)
  for (const at of range(120)) theirs.do({ type: 'renameCampaign', name: `War ${at}` })
  const { changes, earlier } = planOf(ours, theirs).doings[1]
  expect([changes.length, earlier]).toEqual([100, 21])
  merge(ours, theirs)
  expect([scoresOf(ours), ours.campaign.name]).toEqual([
    [
      [10, 0],
      [3, 4],
    ],
    'War 119',
  ])
})

test('an undo is a change like any other', () => {
  const [ours] = twoCopies()
  ours.score(1, 10, 0)
  const theirs = copyOf(ours)
  theirs.do({ type: 'undo' })
  expect(planOf(ours, theirs).doings[1].changes.map(({ summary }) => told(summary))).toEqual([
    expect.stringMatching(/^Undo.*Ann 10/),
  ])
  merge(ours, theirs)
  expect(scoresOf(ours)).toEqual([undefined, undefined])
})

test('two results for one battle go to the organizer', () => {
  const [ours, theirs] = twoCopies()
  ours.score(1, 10, 0)
  theirs.score(1, 0, 10)
  expect(conflictsOf(ours, theirs)).toEqual([
    expect.stringMatching(
      /^Round 1, table 1\. This copy: .*Ann 10 – 0 Bob.*The other: .*Ann 0 – 10 Bob/,
    ),
  ])
  expect(refusalOf(carryOut(ours.ledger, planOf(ours, theirs), NOW))).toContain(
    'Nothing was merged',
  )
  merge(ours, theirs, { prefer: 'theirs' })
  expect(scoresOf(ours)[0]).toEqual([0, 10])
})

describe('a round paired in both', () => {
  test('is one conflict if the tables differ, and its later rounds go with it', () => {
    const [ours, theirs] = twoCopies({}, () => undefined)
    ours.seat(['Ann', 'Bob'])
    ours.pair()
    theirs.seat(['Ann', 'Cy'])
    expect(conflictsOf(ours, theirs)).toEqual([expect.stringContaining('The pairings of round 1')])
    merge(ours, theirs, { prefer: 'theirs' })
    expect(
      ours.campaign.rounds.map(({ battles }) =>
        battles[0].sides.flatMap((it) => namesOn(ours.campaign, it)),
      ),
    ).toEqual([['Ann', 'Cy']])
  })

  test('keeps the results of both if the tables are the same', () => {
    const [ours, theirs] = twoCopies({}, () => undefined)
    ours.do({ type: 'renameCampaign', name: 'Winter' })
    for (const [at, club] of [ours, theirs].entries()) {
      club.pair()
      club.score(at + 1, 7, at)
    }
    game(
      theirs,
      ...theirs.round.battles.map(({ sides }) => namesOn(theirs.campaign, sides[0])[0]),
      [3, 3],
    )
    merge(ours, theirs)
    expect(scoresOf(ours)).toEqual([
      [7, 0],
      [7, 1],
      [3, 3],
    ])
  })

  test('has the free games of both, and asks about one that both recorded', () => {
    const [ours, theirs] = twoCopies({ pairing: 'free' }, () => undefined)
    game(ours, 'Ann', 'Bob', [1, 0])
    game(theirs, 'Cy', 'Dan', [2, 0])
    game(theirs, 'Bob', 'Ann', [0, 1])
    const [conflict, ...others] = planOf(ours, theirs).conflicts
    expect([conflict.mayKeepBoth, others]).toEqual([true, []])
    merge(ours, theirs, { prefer: 'ours' })
    expect([scoresOf(ours).sort(), ours.round.unpaired]).toEqual([
      [
        [1, 0],
        [2, 0],
      ],
      [],
    ])
  })
})

describe('players added in both', () => {
  function withZoe() {
    const [ours, theirs] = twoCopies()
    ours.do({ type: 'addPlayers', names: ['Zoe', 'Yann'] })
    theirs.do({ type: 'addPlayers', names: ['Xia', 'Zoe'] })
    game(theirs, 'Zoe', 'Xia', [5, 0])
    return [ours, theirs]
  }

  test('stay distinct', () => {
    const [ours, theirs] = withZoe()
    expect(planOf(ours, theirs).namesakes).toEqual(['Zoe'])
    merge(ours, theirs)
    expect(names(ours).slice(4).sort()).toEqual(['Xia', 'Yann', 'Zoe', 'Zoe (2)'])
  })

  test('are one person once joined, in later merges too', () => {
    const [ours, theirs] = withZoe()
    merge(ours, theirs, { joins: ['Zoe'] })
    game(theirs, 'Zoe', 'Ann', [5, 0])
    merge(ours, theirs)
    expect([names(ours).slice(4).sort(), ours.points().Zoe]).toEqual([['Xia', 'Yann', 'Zoe'], 6])
  })
})

test('a player whom one copy removed and the other seated is a conflict', () => {
  const [ours, theirs] = twoCopies({}, () => undefined)
  ours.do({ type: 'removePlayer', playerId: ours.id('Dan') })
  theirs.pair()
  expect(conflictsOf(ours, theirs)).toEqual([expect.stringMatching(/^Dan\./)])
  merge(ours, theirs, { prefer: 'theirs' })
  expect([names(ours).length, ours.round.battles.length]).toEqual([4, 2])
})

test('a battle that is renumbered keeps its draws', () => {
  const [ours, theirs] = twoCopies()
  game(ours, 'Ann', 'Cy', [1, 0])
  game(theirs, 'Bob', 'Dan', [2, 0])
  const seedOf = ({ campaign, round }, score) =>
    musterFor(
      campaign,
      round.battles.find(({ result }) => result?.scores[0] === score),
      1,
    ).seed
  const seeds = [seedOf(ours, 1), seedOf(theirs, 2)]
  merge(ours, theirs)
  expect([seedOf(ours, 1), seedOf(ours, 2)]).toEqual(seeds)
})

test('changes that clash only together leave a choice of one copy', () => {
  const [ours, theirs] = twoCopies()
  for (const [club, prefix] of [
    [ours, 'A'],
    [theirs, 'B'],
  ]) {
    club.do({ type: 'addPlayers', names: range(600).map((at) => `${prefix}${at}`) })
  }
  expect(conflictsOf(ours, theirs)).toEqual([expect.stringContaining('cannot be put together')])
  merge(ours, theirs, { prefer: 'theirs' })
  expect(names(ours).at(-1)).toBe('B599')
})

test('another campaign is refused', () => {
  const [ours] = twoCopies()
  const other = {
    campaign: { ...ours.campaign, name: 'Summer', seed: 99 },
    history: ours.ledger.history,
  }
  expect(refusalOf(planMerge(ours.ledger, other, NO_CHOICES))).toContain(
    '“Summer” is another campaign',
  )
})

test('two copies of format 1 merge, though their undo starts at different changes', () => {
  const stored = JSON.parse(
    readFileSync(new URL('../../frozen/format-1/history.bivouac.json', import.meta.url), 'utf8'),
  )
  const read = (file) =>
    copyOf({ ledger: valueOf(readLedger(new TextEncoder().encode(JSON.stringify(file)))) })
  function renamed(at, name, dropped) {
    const players = stored.players.map((it, place) => (place === at ? { ...it, name } : it))
    const patches = [
      { op: 'replace', path: ['players', at, 'name'], value: stored.players[at].name },
    ]
    const entry = { summary: { key: 'app.text', facts: { text: name } }, at: NOW, patches }
    return read({
      ...stored,
      players,
      history: {
        ...stored.history,
        undo: [...stored.history.undo.slice(dropped), entry],
        redo: [],
      },
    })
  }
  const [ours, theirs] = [renamed(0, 'Zoe', 1), renamed(1, 'Yann', 9)]
  expect(planOf(ours, theirs).doings.map(({ changes }) => changes.length)).toEqual([1, 1])
  merge(ours, theirs)
  expect(names(ours).slice(0, 2)).toEqual(['Zoe', 'Yann'])
  expect(ours.campaign.rounds).toEqual(theirs.campaign.rounds)
})

test('one result entered in both, once with its day, is no conflict', () => {
  const [ours, theirs] = twoCopies()
  ours.score(1, 5, 0)
  game(theirs, 'Ann', 'Bob', [5, 0])
  merge(ours, theirs)
  expect(ours.round.battles[0].date).toBe(NOW.slice(0, 10))
})

test('one game that the copies put in different rounds is a conflict', () => {
  const [ours, theirs] = twoCopies()
  ours.seat(['Ann', 'Cy'])
  for (const club of [ours, theirs]) game(club, 'Cy', 'Ann', [12, 8])
  expect(planOf(ours, theirs).conflicts.map(({ mayKeepBoth }) => mayKeepBoth)).toEqual([true])
})

test('an order that missed its turn is a conflict', () => {
  const ours = new Front().raise({ 'Ann 1': 'A1' })
  const theirs = Object.assign(new Front(), { ledger: ours.ledger })
  ours.turn()
  theirs.order('Ann 1', 'B1')
  expect(conflictsOf(ours, theirs)).toHaveLength(1)
  merge(ours, theirs, { prefer: 'ours' })
  expect([ours.campaign.rounds.length, ours.campaign.orders]).toEqual([1, undefined])
})

test('a change that was undone is in nobody’s way, until it is redone', () => {
  const [ours, theirs] = twoCopies()
  theirs.score(1, 0, 10)
  ours.score(1, 10, 0)
  const conflictsAfter = (type) => ours.do({ type }) && conflictsOf(ours, theirs).length
  expect(['undo', 'redo', 'undo'].map(conflictsAfter)).toEqual([0, 1, 0])
  merge(ours, theirs)
  expect(scoresOf(ours)[0]).toEqual([0, 10])
})
