import fc from 'fast-check'
import { expect, test } from 'vitest'
import { storySchema, TURNS } from '../../../shared/campaign/model/chapters'
import { ourStory } from '../../../shared/campaign/presets/shipped'
import { championsOf, endingOf, podiumOf } from '../../../shared/campaign/standings/ending'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { episodesOf } from '../../../shared/campaign/story/course'
import {
  blankChapter,
  endedOn,
  linked,
  without,
  withSequel,
} from '../../../shared/campaign/story/edits'
import { Feud } from '../../support/feud'
import { refusalOf, told } from '../../support/results'

function saga() {
  const feud = new Feud({ scenarioWay: 'story', budget: 1000 })
  feud.do({ type: 'planRounds', rounds: 9 })
  feud.do({ type: 'setStory', chapters: ourStory() })
  return feud
}
const titles = (feud) => episodesOf(feud.campaign).map(({ chapter }) => chapter.title.en)

test('our story is five battles by any path, with Encounter and Night raid among them', () => {
  const lengths = ({ next }) =>
    next
      ? TURNS.flatMap((turn) => lengths(ourStory().find(({ id }) => id === next[turn]))).map(
          (n) => n + 1,
        )
      : [1]
  expect(new Set(lengths(ourStory()[0]))).toEqual(new Set([5]))
  expect(ourStory().map(({ scenario }) => scenario)).toEqual(
    expect.arrayContaining(['encounter', 'night-raid']),
  )
})

test('each outcome leads on, the winner has the edge, and a last chapter ends the campaign', () => {
  const feud = saga()
  feud.play(['Ann', 1, 'Bob', 0])
  feud.play(['Ann', 1, 'Bob', 0])
  expect(feud.round.battles[0]).toMatchObject({
    scenario: 'night-raid',
    attacker: 1,
    sides: [{ budget: 1100 }, { budget: 1000 }],
  })
  for (const score of [2, 2]) feud.play(['Ann', score, 'Bob', 0])
  expect(told(feud.round.battles[0].choice.reason)).toContain('the choice of role goes to Ann')
  expect(endingOf(feud.campaign)).toBeUndefined()
  feud.play(['Ann', 0, 'Bob', 1])
  expect(told(endingOf(feud.campaign).told)).toBe('The story ends at “The old keep”, won by Bob.')
})

test('a correction that turns the story flags the round after, which can then follow it', () => {
  const feud = saga()
  feud.play(['Ann', 1, 'Bob', 0])
  feud.seat(['Ann', 'Bob'])
  feud.correct(1, [0, 1])
  expect(feud.misfits()).toEqual([
    'Round 2 plays “Fires on the ridge”, but the story now leads to “The road back”.',
  ])
  feud.do(misfitsOf(feud.campaign)[0].remedy.command)
  expect([titles(feud)[1], feud.round.battles[0].scenario]).toEqual(['The road back', 'rearguard'])
  expect(feud.round.battles[0].sides.map(({ budget }) => budget)).toEqual([700, 1100])
})

test.each([
  [
    linked(ourStory(), 'chapter-6', 'draw', 'chapter-2'),
    '“Fires on the ridge” would lead back to itself.',
  ],
  [
    linked(ourStory(), 'chapter-1', 'second', 'chapter-2'),
    'No outcome would lead to “The road back”.',
  ],
  [
    linked(ourStory(), 'chapter-4', 'draw', 'chapter-77'),
    'After “The two fords”, a draw leads to no chapter.',
  ],
  [ourStory().with(0, { ...ourStory()[0], scenario: 'picnic' }), 'That scenario is no longer'],
  [[ourStory()[7]], '“The border stones” has been played'],
])('a faulty story is refused (%#)', (chapters, cause) => {
  const feud = saga()
  feud.pair()
  expect(refusalOf(feud.try({ type: 'setStory', chapters }))).toContain(cause)
})

test('adding a chapter anywhere leaves a sound story, and so does removing it again', () => {
  const additions = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...TURNS)), { maxLength: 8 })
  const property = fc.property(additions, (moves) => {
    let story = ourStory()
    for (const [at, turn] of moves) {
      story = withSequel(
        story,
        story[at % story.length],
        turn,
        blankChapter(story, 'New', 'encounter'),
      )
      expect(storySchema.safeParse(story).success).toBe(true)
    }
    if (moves.length > 0) {
      expect(storySchema.safeParse(without(story, story.at(-1))).success).toBe(true)
    }
  })
  fc.assert(property)
})

function inCamps(feud) {
  feud.do({ type: 'addPlayers', names: ['Cy', 'Dee'] })
  for (const [name, team] of Object.entries({ Ann: 'Red', Cy: 'Red', Bob: 'Blue', Dee: 'Blue' })) {
    feud.do({ type: 'setTeam', playerId: feud.id(name), team })
  }
  return feud
}

test('a table of two teammates wins nothing for their camp', () => {
  const feud = inCamps(saga())
  feud.play(['Ann', 1, 'Cy', 0], ['Bob', 0, 'Dee', 0])
  expect(episodesOf(feud.campaign)).toMatchObject([{ turn: 'draw' }])
})

test('one outcome can end the story, whose winner then heads the podium alone', () => {
  const feud = inCamps(new Feud({ scenarioWay: 'story' }))
  const chapters = ['chapter-1', 'chapter-2', 'chapter-3'].map((id) => ({
    ...blankChapter([], id, 'encounter'),
    id,
  }))
  const chain = linked(
    linked(chapters, 'chapter-1', 'draw', 'chapter-2'),
    'chapter-2',
    'draw',
    'chapter-3',
  )
  feud.do({ type: 'setStory', chapters: endedOn(chain, chain[1], 'second') })
  expect(feud.campaign.story[1].next).toEqual({ first: 'chapter-3', draw: 'chapter-3' })
  feud.play(['Ann', 1, 'Bob', 0], ['Cy', 1, 'Dee', 0])
  feud.play(['Ann', 0, 'Dee', 1], ['Cy', 0, 'Bob', 0])
  const ending = endingOf(feud.campaign)
  expect(championsOf(feud.campaign, ending)).toEqual(['Blue'])
  expect(podiumOf(feud.campaign, ending).map(({ standing }) => standing.player.name)).toEqual([
    'Dee',
    'Bob',
    'Cy',
  ])
  expect(feud.do({ type: 'pairRound', round: 3 })).toContain('The campaign had ended')
})

test('one scenario for all tables keeps the chapter and its edge, until the round leaves the story', () => {
  const feud = saga()
  feud.play(['Ann', 1, 'Bob', 0])
  feud.seat(['Ann', 'Bob'])
  const { chapterId } = feud.round
  const now = () => [feud.round.chapterId, feud.round.battles[0].sides[0].budget]
  feud.do({ type: 'chooseScenarios', round: 2, way: 'pick', scenario: 'encounter' })
  expect(now()).toEqual([chapterId, 1100])
  feud.do({ type: 'leaveStory', round: 2 })
  expect(now()).toEqual([undefined, 1000])
})

test('a played round is never relabelled with a chapter that it did not play', () => {
  const feud = saga()
  feud.play(['Ann', 1, 'Bob', 0])
  feud.play(['Ann', 1, 'Bob', 0])
  const played = titles(feud)
  feud.correct(1, [0, 1])
  expect(misfitsOf(feud.campaign)).toMatchObject([{ round: 2, remedy: undefined }])
  feud.do({ type: 'chooseScenarios', round: 2, way: 'story' })
  expect(titles(feud)).toEqual(played)
})

test('the team that conquers heads the podium, whoever holds most alone', () => {
  const feud = inCamps(new Feud({ territoriesToWin: 4 }))
  const owners = ['Ann', 'Ann', 'Cy', 'Cy', 'Bob', 'Bob', 'Bob']
  feud.do({ type: 'addTerritories', names: owners.map((_, at) => `Land ${at}`) })
  for (const [at, name] of owners.entries()) {
    feud.do({
      type: 'grantTerritory',
      territoryId: feud.land(`Land ${at}`),
      ownerId: feud.id(name),
    })
  }
  feud.play(['Ann', 0, 'Bob', 1], ['Cy', 0, 'Dee', 0])
  const ending = endingOf(feud.campaign)
  expect(championsOf(feud.campaign, ending)).toEqual(['Red'])
  expect(podiumOf(feud.campaign, ending).map(({ standing }) => standing.player.name)).toEqual([
    'Cy',
    'Ann',
    'Bob',
  ])
})

test('a round that has played another scenario cannot take up the story', () => {
  const feud = saga()
  feud.seat(['Ann', 'Bob'])
  feud.do({ type: 'leaveStory', round: 1 })
  feud.do({ type: 'chooseScenario', battleId: feud.battleId(), scenario: 'night-raid' })
  feud.score(1, 1, 0)
  expect(refusalOf(feud.try({ type: 'chooseScenarios', round: 1, way: 'story' }))).toContain(
    'one of its battles has begun with another scenario',
  )
})
