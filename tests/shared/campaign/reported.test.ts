/** Results as people type them, and as forms and spreadsheets hold them. */
import { describe, expect, test } from 'vitest'
import { answersAddingEveryone, planResults } from '../../../shared/campaign/reported/plan'
import { holdsResults, reportsIn, sourcesIn } from '../../../shared/campaign/reported/source'
import { readContent, readPlainContent } from '../../../shared/rosters/read-lists'
import { Club } from '../../support/club'
import { told, valueOf } from '../../support/results'

const PLAYERS = ['Eve', 'Bob', 'Chloé Martin', 'Jean-Luc', 'Ann Lee', 'Ann Roy', 'P1', 'Dan']

function pairedClub() {
  const club = new Club(PLAYERS)
  club.seat(['Bob', 'Eve'], ['Chloé Martin', 'Jean-Luc'], ['Ann Lee', 'P1'], ['Ann Roy', 'Dan'])
  return club
}

function plan({ campaign }, text, answers, dates) {
  const sources = sourcesIn(valueOf(readPlainContent(text)), campaign)
  return planResults(
    campaign,
    sources.flatMap((it) => valueOf(reportsIn(it, campaign, dates))),
    answers,
  )
}

const linesOf = (...given) =>
  plan(...given).lines.flatMap(({ status, takenFor }) =>
    status === 'talk' ? [] : [status, ...takenFor.map(told)].join(': '),
  )
const paste = (club, ...given) => club.do(plan(club, ...given).command)
const resultsOf = ({ campaign }) =>
  campaign.rounds.map(({ battles }) =>
    battles.map(({ result }) => result?.scores ?? result?.winner),
  )

describe('a message', () => {
  const club = pairedClub()
  const recorded = (text) =>
    plan(club, text).command?.games.map(({ result }) => result.scores ?? result.winner)

  test.each([
    'Eve 650 - 300 Bob',
    'Bob 300 Eve 650',
    'Eve beat Bob 650-300',
    'Eve bat Bob 650 à 300',
    'EVE 650–300 bob',
    'Ève 650:300 Bob',
    'Eve: 650, Bob: 300',
    'Eve (650) vs Bob (300)',
    'Eve vs Bob 650-300',
    'Eve - Bob : 650 / 300',
    'Eve 650 pts contre Bob 300 pts',
    'Bob lost to Eve 300-650',
    'Bob a perdu contre Eve 300 à 650',
    'Bob battu par Eve, 300-650',
    'Victoire d’Eve contre Bob 650-300',
    'Eve l’emporte sur Bob 650 à 300',
    'Bob vs Eve: Eve wins 650-300',
    'Bob vs Eve 300-650, Eve wins',
    'table 1: 300-650',
    'T1 300-650',
    'Round 1, table 1: Eve wins 650-300',
    'Table 1 : Eve 650 - 300 Bob',
    '[12/03/2026, 21:04:11] Dan: Eve 650 - 300 Bob',
    '12/03/2026 21:04 - Dan: Eve beat Bob 650-300 🎉',
    '3/12/26, 9:04 PM - +33 6 12 34 56 78: Eve 650-300 Bob',
    '[21:04] <Dan> Eve 650 - 300 Bob',
    'Dan: Eve 650 - 300 Bob',
    'Eve: Eve 650 - 300 Bob',
    '[21:04] Eve: I beat Bob 650-300',
    'Eve — Today at 21:04\nj’ai battu Bob 650 à 300',
    'Dan — 12/03/2026 21:04\n> **@Eve** 650 - 300 @Bob (edited)\nwell played',
    'Dan  9:04 PM\nEve 650 - 300 Bob',
    'gg! Eve 650 - 300 Bob, great game',
    'Great game tonight. Eve 650 - 300 Bob. Thanks all',
    '1. Eve 650 - 300 Bob',
    'Eve\t650\t300\tBob',
    'Eve (Orks) beat Bob (Dark Eldar) 650-300',
    'Bob vaincu par Eve 300-650',
    'Results: Eve 650 - 300 Bob',
    'Eve — Today at 21:04\nI beat Bob 650-300\n~~Eve 1-2 Bob~~',
  ])('%j fills their table, in its order', (text) => {
    expect(recorded(text)).toEqual([[300, 650]])
    expect(linesOf(club, text)).toHaveLength(1)
  })

  test.each([
    ['Eve / Bob draw', null],
    ['Eve and Bob drew', null],
    ['match nul entre Eve et Bob', null],
    ['table 1 draw', null],
    ['Eve beat Bob', 1],
    ['Eve beat Bob 15:10', [10, 15]],
    ['Eve perd contre Bob', 0],
    ['Eve 1,250 - 12,5 Bob', [12.5, 1250]],
    ['Eve 1\u202f250 - 0 Bob', [0, 1250]],
    ['chloe 3-1 jean luc', [3, 1]],
    ['Jean-Luc 3-1 Chloé M.', [1, 3]],
    ['P1 10 - 2 Ann Lee', [2, 10]],
  ])('%j gives %j', (text, result) => {
    expect(recorded(text)).toEqual([result])
  })

  test.each([
    'Eve beat Bob 300-650',
    'Bob lost to Eve 650-300',
    'Eve / Bob draw 500-450',
    'Ann 10-5 Dan',
    'Ann Smith 10-5 Dan',
    'Zoe 10-5 Dan',
    'zoe 10-5 Dan',
    'Eve 650 Bob',
    'Eve 1 250 - 300 Bob',
    'Eve 650 - 300',
    'Eve 10-5 Eve',
    'Eve -5 Bob 10',
    'Did Eve beat Bob 650-300?',
    'Eve didn’t beat Bob',
    'Eve vs Bob tomorrow 19-21',
    'Eve nearly beat Bob',
    'Eve vs Bob 650-300 for Bob',
    'Eve vs Bob: win',
    'Eve 10-5 Bob, Dan 3-2 P1',
    'Bob forfeits against Eve',
    'I beat Bob 650-300',
    'table 9: 12-8',
    '[21:04] Dan: Eve vs Bob 19:30',
    'Eve vs Bob 14/03',
    'Eve vs Bob, 1500 points, 7pm',
    'table 1 is free 7-9',
    'I hope Eve beats Bob',
    'Eve beats Bob every time',
    'Standings: Eve 9, Bob 6',
    'Bob & Eve tied for first',
    'Victoire contre Bob pour Eve',
    'Eve: Bob 650-300',
    'sorry, 12-9',
    'Dan — Today at 9:05 PM\n> I beat Bob 12-8',
    'table 2: Eve 12-8 Bob',
    'round 30: Eve 12-8 Bob',
  ])('%j is in doubt, and records nothing', (text) => {
    expect(linesOf(club, text).map((it) => it.split(':')[0])).toEqual(['doubt'])
    expect(recorded(text)).toBeUndefined()
  })

  test('talk is passed over', () => {
    expect(
      linesOf(club, 'Who brings the terrain?\nEve and Bob are late\nSee you at 8, Dan\nRound 2'),
    ).toEqual([])
  })

  test('an answer settles a question', () => {
    const text = 'Ann beat Dan 5-10'
    const [who, scores] = plan(club, text).lines[0].questions
    expect(who.options.map(({ label }) => told(label))).toEqual(['Ann Lee', 'Ann Roy'])
    expect(linesOf(club, text, { [who.key]: club.id('Ann Roy'), [scores.key]: 'turned' })).toEqual([
      'fills: Ann Roy 10 – 5 Dan',
    ])
  })
})

describe('a paste', () => {
  const CHAT =
    'Eve 650-300 Bob\n> Eve 650-300 Bob\nBob lost to Eve\ntable 2: 12-8\nEve & Dan 4-4 Bob & P1'

  test('is one change, and adds nothing the second time, even a round later', () => {
    const club = pairedClub()
    expect(plan(club, CHAT).lines.map(({ status }) => status)).toEqual([
      'fills',
      'repeat',
      'repeat',
      'fills',
      'adds',
    ])
    const before = club.campaign
    expect(paste(club, CHAT)).toMatch(/^3 results recorded.*Bob 300 – 650 Eve/)
    expect(resultsOf(club)).toEqual([[[300, 650], [12, 8], undefined, undefined, [4, 4]]])
    expect(plan(club, CHAT).command).toBeUndefined()
    club.do({ type: 'undo' })
    expect(club.campaign).toEqual(before)
    club.do({ type: 'redo' })
    club.pair()
    expect(plan(club, CHAT).command).toBeUndefined()
  })

  test('corrects a paired table, and asks where games are free', () => {
    const [paired, free] = [pairedClub(), new Club(PLAYERS, { pairing: 'free' })]
    for (const club of [paired, free]) paste(club, 'Eve 650-300 Bob')
    expect(linesOf(paired, 'Eve 650-350 Bob')).toEqual(['corrects: Eve 650 – 350 Bob'])
    expect(linesOf(free, 'Eve 650-350 Bob')).toEqual(['doubt: Eve 650 – 350 Bob'])
    expect(linesOf(free, 'Eve 650-350 Bob', { '0/Eve 650-350 Bob/corrects': 'another' })).toEqual([
      'adds: Eve 650 – 350 Bob',
    ])
  })

  test('asks about two lines that disagree, and about a rematch with the same result', () => {
    const club = pairedClub()
    expect(
      plan(club, 'Eve 650-300 Bob\nEve 300-650 Bob').lines.map(({ status }) => status),
    ).toEqual(['fills', 'doubt'])
    paste(club, 'Eve beat Bob')
    club.seat(['Eve', 'Bob'])
    expect(linesOf(club, 'Eve beat Bob')).toEqual(['doubt: Eve beat Bob'])
    expect(linesOf(club, 'round 2: Eve beat Bob')).toEqual(['fills: Eve beat Bob'])
  })
})

describe('a table', () => {
  const SEASON = [
    'Winter league',
    'Round;Date;Player 1;Score;Player 2;Score;Painting 1;Painting 2',
    '1;14/01/2026;Zoé;12;Yann;8;2;',
    '2;03/02/2026;Yann;10,5;Xia;9,5;1;3',
    '2;03/02/2026;Zoé;;Eve;;;',
  ].join('\r\n')

  test('brings a season, with its players, rounds, days and tracks', () => {
    const club = new Club(['Eve', 'Bob'])
    club.do({ type: 'addTrack', name: 'Painting', of: 'player' })
    expect(paste(club, SEASON, answersAddingEveryone(plan(club, SEASON).lines))).toContain(
      '2 results recorded. 3 entries made on the tracks. 3 players added.',
    )
    expect(resultsOf(club)).toEqual([[[12, 8]], [[10.5, 9.5]]])
    expect(club.campaign.rounds.map(({ date }) => date)).toEqual(['2026-01-14', '2026-02-03'])
    expect(
      club.campaign.adjustments.map(({ round, change }) => [
        round,
        change.subjectId,
        change.amount,
      ]),
    ).toEqual([
      [1, club.id('Zoé'), 2],
      [2, club.id('Yann'), 1],
      [2, club.id('Xia'), 3],
    ])
    expect(plan(club, SEASON).command).toBeUndefined()
  })

  test.each([
    'Timestamp,Your name,Your score,Opponent,Opponent’s score\n3/4/2026 10:00,Eve,650,Bob,300',
    'Score adversaire\tAdversaire\tJoueur\tScore\n300\tBob\tEve\t650',
    'Winner,Loser,Score\nEve,Bob,650-300',
    'Player A,Points,VP,Player B,Points,VP\nEve,2000,650,Bob,1995,300',
    'Opponent,Score,Player,Score\nBob,300,Eve,650',
    'Date,Player,Opponent,Score\n14 March 2026,Eve,Bob,650-300\n20 mars 2026,Bob,Eve,300-650',
    'Player,Opponent,Result\nEve,Bob,650-300',
    'Table;Score 1;Score 2\n1;300;650',
    'P1,P2,VP 1,VP 2,Winner\nBob,Eve,300,650,Eve',
  ])('%j is read by its heading', (text) => {
    expect(plan(pairedClub(), text).command.games.map(({ result }) => result.scores)).toEqual([
      [300, 650],
    ])
  })

  test.each([
    ['Winner,Loser,Score\nEve,Bob,300-650', 'a winner with the lower score'],
    ['Player 1,Player 2,Score 1,Score 2\nEve,Bob,12,5,7,5', 'decimal commas cut in two'],
    ['Player 1,Player 2,Score 1,Score 2\nEve,Bob,12,', 'one score'],
    ['Date,Player 1,Player 2,Score\n03/04/2026,Eve,Bob,2-1', 'a day that may be a month'],
  ])('%j is in doubt for %s', (text) => {
    expect(plan(pairedClub(), text).lines.map(({ status }) => status)).toEqual(['doubt'])
  })
})

test.each([
  ['Eve 650 - 300 Bob', true],
  ['Zoe 650 - 300 Yann', true],
  ['Eve beat Bob 300-650', true],
  ['table 2: 12-8', true],
  ['1 Eve Captain 100\n20 Eve Spears 200', false],
  ['310 - 22 Pikes, Banner\n175 - 12 Bows, Musician', false],
  ['[21:01] Eve: hi\n[21:02] Bob: hi\n[21:03] Dan: hi\n[21:04] Eve: Lost to Dan 300-650', true],
  ['Eve 1000 pts - Bob 1000 pts\n10 Archers 120 pts\n20 Spearmen 200 pts', false],
  ['General’s Handbook 2026-27\nDrops: 1', false],
  ['Player 1,Player 2,Score 1,Score 2\nEve,Bob,12,7', true],
  ['Eve vs Bob, 2000 points\n10 Archers 120\n20 Spearmen 200\nLord 150', false],
  ['Player,Unit,Points\nEve,Archers,120', false],
  ['Eve\nBob', false],
])('whether %j holds results is %s', (text, expected) => {
  const { campaign } = pairedClub()
  expect(
    holdsResults(
      sourcesIn(valueOf(readPlainContent(text)), campaign),
      readContent(text, 'en'),
      campaign,
    ),
  ).toBe(expected)
})

test('"D" is a defeat beside V, a draw beside W, and a question alone', () => {
  const second = (first) =>
    linesOf(pairedClub(), `Player;Opponent;Result\nDan;Ann Roy;${first}\nEve;Bob;D`)[1]
  expect(['V', 'W', 'D'].map(second)).toEqual([
    'fills: Bob beat Eve',
    'fills: Eve drew with Bob',
    'doubt',
  ])
})

test('another result for last round’s opponents is a question, unless it says that it corrects', () => {
  const club = pairedClub()
  paste(club, 'Eve 5-1 Bob')
  club.seat(['Eve', 'Dan'])
  const statusOf = (text) => plan(club, text).lines.at(-1).status
  expect(
    ['Eve 6-1 Bob', 'Correction: Eve 6-1 Bob', 'Results for round 1:\nEve 6-1 Bob'].map(statusOf),
  ).toEqual(['doubt', 'corrects', 'corrects'])
})

test('of two equal lines, one can be left out', () => {
  expect(linesOf(pairedClub(), 'Eve 1-0 Bob\nEve 1-0 Bob', { '1/Eve 1-0 Bob': 'leftOut' })).toEqual(
    ['fills: Eve 1 – 0 Bob', 'leftOut'],
  )
})
