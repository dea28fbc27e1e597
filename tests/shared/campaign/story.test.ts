import fc from 'fast-check'
import { expect, test } from 'vitest'
import { storySchema, TURNS } from '../../../shared/campaign/model/chapters'
import { ourStory } from '../../../shared/campaign/presets/shipped'
import { endingOf } from '../../../shared/campaign/standings/ending'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { episodesOf } from '../../../shared/campaign/story/course'
import { blankChapter, linked, without, withSequel } from '../../../shared/campaign/story/edits'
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
