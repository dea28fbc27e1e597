import { describe, expect, test } from 'vitest'
import { checkList } from '../../../shared/campaign/armies/list-state'
import { veteransOn } from '../../../shared/campaign/armies/muster'
import { namesOn } from '../../../shared/campaign/model/lookup'
import { ourStory } from '../../../shared/campaign/presets/shipped'
import { describeSkips } from '../../../shared/campaign/progress/state'
import { playerView } from '../../../shared/campaign/reports/player-view'
import { teamScoresIn } from '../../../shared/campaign/reports/team-scores'
import { endingOf } from '../../../shared/campaign/standings/ending'
import { seasonCalendar } from '../../../shared/campaign/reports/season-calendar'
import { episodesOf } from '../../../shared/campaign/story/course'
import { range, sum } from '../../../shared/core/lists'
import { Club, numbered } from '../../support/club'
import { Feud } from '../../support/feud'
import { League } from '../../support/league'
import { told } from '../../support/results'

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee']
const tables = ({ campaign, round }) =>
  round.battles.map(({ sides }) => sides.map((side) => namesOn(campaign, side)).join(' v '))

describe('recording a game', () => {
  test('fills the table that waits, whichever player is named first, and dissolves no other', () => {
    const league = new League(NAMES, { settings: { pairing: 'swiss' } })
    league.seat(['Ann', 'Bob'], ['Cy', 'Dee'])
    expect(league.game('Bob', 'Ann', [5, 2])).toBe('Round 1, table 1: Ann 2 – 5 Bob')
    league.game('Ann', 'Cy', [1, 0])
    league.game('Bob', 'Ann', [1, 0])
    expect(tables(league)).toEqual(['Ann v Bob', 'Cy v Dee', 'Ann v Cy', 'Bob v Ann'])
    expect(league.points()).toEqual({ Ann: 3, Bob: 6, Cy: 0, Dee: 0 })
  })

  test('replaces a bye, and says so', () => {
    const league = new League(NAMES.slice(0, 3), { settings: { pairing: 'swiss' } })
    league.seat(['Ann', 'Bob'], ['Cy'])
    expect(league.game('Cy', 'Ann', [0, 1])).toContain('replaces the bye of Cy')
    expect(league.points().Cy).toBe(0)
  })

  test('against a guest counts for the member, and the guest is neither ranked nor paired', () => {
    const league = new League(NAMES)
    league.game('Ann', 'Visitor', [1, 0])
    league.pair()
    expect(league.points()).toEqual({ Ann: 3, Bob: 0, Cy: 0, Dee: 0 })
    expect(league.round.unpaired).toHaveLength(4)
  })

  test('says when its day is outside its round', () => {
    const league = new League(NAMES)
    league.do({
      type: 'announceRound',
      round: 1,
      changes: { date: '2026-01-01', lastDay: '2026-01-31' },
    })
    expect(league.game('Ann', 'Bob', [1, 0], { date: '2026-01-31' })).not.toContain('outside')
    expect(league.game('Ann', 'Bob', [1, 0], { date: '2026-02-01' })).toContain(
      'outside the days of round 1',
    )
  })

  test('plays the story’s chapter, which a guest cannot decide', () => {
    const league = new League(['Ann', 'Bob'], {
      story: ourStory(),
      settings: { scenarioWay: 'story' },
    })
    league.game('Bob', 'Ann', [1, 0])
    range(2).forEach(() => league.game('Ann', 'Visitor', [1, 0]))
    expect(episodesOf(league.campaign)).toMatchObject([{ round: 1, winner: 1 }])
  })

  test('can be deleted, which frees only those who have no other', () => {
    const league = new League(NAMES)
    league.game('Ann', 'Bob', [1, 0])
    league.game('Ann', 'Cy', [1, 0])
    league.do({ type: 'deleteGame', battleId: league.round.battles[0].id })
    expect(league.round.unpaired).toEqual([league.id('Dee'), league.id('Bob')])
  })

  test('does not end the last round, which the organizer closes', () => {
    const league = new League(NAMES, { rounds: 1 })
    league.game('Ann', 'Bob', [1, 0])
    expect(endingOf(league.campaign)).toBeUndefined()
    league.do({ type: 'setRoundOpen', round: 1, open: false })
    expect(endingOf(league.campaign).by).toBe('rounds')
  })
})

describe('the limits', () => {
  test('keep the first games by date, and a later one still counts for the opponent', () => {
    const league = new League(NAMES, { settings: { gamesPerRound: 2, lossPoints: 1 } })
    league.game('Ann', 'Bob', [1, 0], { date: '2026-03-09' })
    league.game('Ann', 'Cy', [0, 1], { date: '2026-03-02' })
    league.game('Ann', 'Dee', [0, 0], { date: '2026-03-02' })
    expect(league.points()).toEqual({ Ann: 2, Bob: 1, Cy: 3, Dee: 1 })
    expect(describeSkips(league.campaign, league.round.battles[0]).map(told)).toEqual([
      'Does not count for Ann. Over the limit of games in a round.',
    ])
    league.do({ type: 'setGameDate', battleId: league.round.battles[0].id, date: '2026-03-01' })
    expect(league.points().Ann).toBe(4)
  })

  test('of a week run from Monday, and the notice says so', () => {
    const league = new League(NAMES, { settings: { gamesPerWeek: 1 } })
    const notices = ['2026-03-02', '2026-03-08', '2026-03-09'].map((date) =>
      league.game('Ann', 'Visitor', [1, 0], { date }),
    )
    expect(notices.map((it) => it.includes('Over the limit of games in a week'))).toEqual([
      false,
      true,
      false,
    ])
  })

  test.each([
    ['gamesPerOpponent', 9],
    ['gamesPerOpponentInAll', 6],
  ])('%s of 1 leaves %i points', (limit, points) => {
    const league = new League(NAMES, { settings: { [limit]: 1 } })
    for (const [opponent, round] of [
      ['Bob', 1],
      ['Bob', 1],
      ['Cy', 1],
      ['Bob', 2],
    ]) {
      league.game('Ann', opponent, [1, 0], { round })
    }
    expect(league.points().Ann).toBe(points)
  })
})

test('a unit takes the losses of its first game into its second of the same round', () => {
  const feud = new Feud({ recovery: 'none' })
  feud.fight([1, 0], { 'Ann’s foot': { lost: 5 } })
  feud.do({ type: 'seatBattle', round: 1, sides: [[feud.id('Ann')], [feud.id('Bob')]] })
  const strengths = feud.round.battles.map(
    (battle) => veteransOn(feud.campaign, battle, 0, 1)[1].strength,
  )
  expect(strengths).toEqual([20, 15])
})

describe('a drop-out from a round robin', () => {
  test.each([4, 5, 6, 7, 8].flatMap((size) => [1, 2].map((after) => [size, after])))(
    'of %i players after round %i leaves everyone the same byes, and every other game',
    (size, after) => {
      const club = new Club(numbered(size), { pairing: 'league', seed: size + after })
      const met = []
      for (let round = 1; round < size + (size % 2); round++) {
        met.push(
          ...club
            .pair()
            .filter((pair) => !pair.includes('P1'))
            .map((pair) => pair.sort().join()),
        )
        if (round === after) club.do({ type: 'setDropped', playerId: club.id('P1'), dropped: true })
      }
      const stayers = club.standings().filter(({ player }) => !player.dropped)
      expect(stayers.map(({ byes }) => byes)).toEqual(stayers.map(() => size % 2))
      expect([met.length, new Set(met).size]).toEqual(Array(2).fill(((size - 1) * (size - 2)) / 2))
    },
  )

  test('voids the bye that their absence caused', () => {
    const club = new Club(numbered(6), { pairing: 'league' })
    club.pair(['P2'])
    const byes = () => sum(club.standings().map((it) => it.byes))
    const drop = (dropped) => (
      club.do({ type: 'setDropped', playerId: club.id('P2'), dropped }),
      byes()
    )
    expect([byes(), drop(true), drop(false)]).toEqual([1, 0, 1])
  })

  test('voids that bye too when they are removed after a game', () => {
    const club = new Club(numbered(6), { pairing: 'league' })
    club.pair()
    club.pair(['P2'])
    const byes = () => sum(club.standings().map((it) => it.byes))
    expect(byes()).toBe(1)
    club.do({ type: 'removePlayer', playerId: club.id('P2') })
    expect(byes()).toBe(0)
  })

  test('keeps their games or voids them, and either can be taken back', () => {
    const club = new Club(NAMES, { pairing: 'league' })
    club.play(['Ann', 1, 'Bob', 0], ['Cy', 1, 'Dee', 0])
    const drop = (more) => (
      club.do({ type: 'setDropped', playerId: club.id('Bob'), ...more }),
      club.points().Ann
    )
    expect([
      drop({ dropped: true }),
      drop({ dropped: true, voided: true }),
      drop({ dropped: false }),
    ]).toEqual([3, 0, 3])
  })
})

describe('team against team', () => {
  const league = (teams, settings) => {
    const club = new League(
      teams.flatMap((team) => [1, 2, 3].map((at) => team + at)),
      { rounds: 3, settings: { pairing: 'teams', ...settings } },
    )
    for (const team of teams) club.team(team, ...[1, 2, 3].map((at) => team + at))
    return club
  }

  test('shows players the score between two teams while lists are closed', () => {
    const club = league(['A', 'B'], { closedLists: true })
    club.pair()
    club.score(1, 500, 0)
    expect(teamScoresIn(playerView(club.campaign), 1)).toEqual([
      { names: ['A', 'B'], points: [3, 0] },
    ])
  })

  test('has each player meet all three opponents, as the calendar said before it was played', () => {
    const club = league(['A', 'B', 'C', 'D'])
    const announced = seasonCalendar(club.campaign).map(({ fixtures }) => fixtures.map(String))
    const games = range(3).flatMap(() => club.pair().map((pair) => pair.sort().join()))
    expect([games.length, new Set(games).size]).toEqual([54, 54])
    expect(seasonCalendar(club.campaign).map(({ fixtures }) => fixtures.map(String))).toEqual(
      announced,
    )
  })

  test('rests each of three teams once, for nothing', () => {
    const club = league(['A', 'B', 'C'], { teamGames: 'one' })
    expect(range(3).map(() => club.pair().length)).toEqual([3, 3, 3])
    expect(
      seasonCalendar(club.campaign)
        .flatMap(({ idle }) => idle)
        .sort(),
    ).toEqual(['A', 'B', 'C'])
    expect(club.teamPoints()).toEqual({ A: 0, B: 0, C: 0 })
  })

  test('leaves points with the team that the player lined up for, and gives none for beating a teammate', () => {
    const club = league(['A', 'B'])
    club.pair()
    club.game('A1', 'B2', [1, 0])
    club.enter('A1', 'points', 7)
    club.game('A2', 'A3', [1, 0])
    club.team('B', 'A1')
    expect(club.teamPoints()).toEqual({ A: 10, B: 0 })
  })

  test('keeps to its calendar when a team is away, or a game is added', () => {
    const club = league(['A', 'B', 'C', 'D'])
    const later = () =>
      seasonCalendar(club.campaign)
        .slice(1)
        .map(({ fixtures }) => fixtures.map(String))
    const announced = later()
    club.pair(['A1', 'A2', 'A3'])
    club.game('D1', 'B1', [1, 0])
    expect(later()).toEqual(announced)
  })

  test('gives back the games that are still owed when the round is paired again', () => {
    const club = league(['A', 'B'])
    club.pair()
    club.game('A1', 'B2', [1, 0])
    club.do({ type: 'pairOthers', round: 1, afresh: true })
    expect([tables(club).length, new Set(tables(club)).size]).toEqual([9, 9])
  })
})

describe('a list', () => {
  const stateOf = (feud) => checkList(feud.campaign, feud.player('Ann')).state
  const check = (feud) =>
    feud.do({ type: 'markListChecked', playerId: feud.id('Ann'), checked: true })

  test('is over the budget of its own table, until the organizer passes it', () => {
    const feud = new Feud({ budget: 750, scenario: 'last-stand' })
    feud.do({ type: 'editRoster', playerId: feud.id('Ann'), changes: { points: 799 } })
    feud.pair()
    feud.do({
      type: 'chooseAttacker',
      battleId: feud.battleId(),
      attacker: 1 - namesOn(feud.campaign, feud.round.battles[0].sides[1]).includes('Ann'),
    })
    expect(checkList(feud.campaign, feud.player('Ann'))).toEqual({
      state: 'over',
      budget: 450,
      excess: 349,
    })
    check(feud)
    expect(stateOf(feud)).toBe('checked')
    feud.do({ type: 'editRoster', playerId: feud.id('Ann'), changes: { points: 900 } })
    expect(stateOf(feud)).toBe('over')
  })

  test.each([
    [{}, 'checked'],
    [{ budgetGrowth: 250 }, 'stale'],
    [{ collectLists: 'everyRound' }, 'stale'],
    [{ collectLists: 'never' }, undefined],
  ])('that was checked and played is, with %j, %s for the next round', (settings, state) => {
    const feud = new Feud(settings)
    check(feud)
    feud.fight([1, 0])
    expect(stateOf(feud)).toBe(state)
  })
})
