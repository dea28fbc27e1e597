/** The author's questions, whether the board answers them or the referee does. */
import { say, type Message } from '../../core/message'

const QUESTIONS = [
  'leaderSees',
  'othersSee',
  'allVisible',
  'leaderInside',
  'leaderTouches',
  'halfProtected',
  'heavy',
] as const
export type Question = (typeof QUESTIONS)[number]
export type Answers = Partial<Record<Question, boolean>>

export type Cover = 'none' | 'light' | 'heavy'

/** The questions that the answers so far leave worth asking, up to the first one still open. */
export function questionsAsked(answers: Answers): Question[] {
  const moot = (question: Question): boolean =>
    (question !== 'leaderSees' && !answers.leaderSees) ||
    (question === 'leaderTouches' && answers.leaderInside === true) ||
    (question === 'heavy' && !answers.halfProtected)
  const asked = QUESTIONS.filter((question) => !moot(question))
  const open = asked.findIndex((question) => answers[question] === undefined)
  return open < 0 ? asked : asked.slice(0, open + 1)
}

export function isAnswered(answers: Answers): boolean {
  return questionsAsked(answers).every((question) => answers[question] !== undefined)
}

export function coverFrom({ leaderSees, halfProtected, heavy }: Answers): Cover {
  if (!leaderSees || !halfProtected) return 'none'
  return heavy ? 'heavy' : 'light'
}

/** Which defenders count as protected, given where the leader stands. */
export function whoIsProtected({ leaderInside, leaderTouches }: Answers): Message {
  if (leaderInside) return say('cover.counts.inside')
  return leaderTouches ? say('cover.counts.touching') : say('cover.counts.apart')
}

/** The verdict's headline, then who shoots and who can be wounded. */
export function verdictFrom(answers: Answers): [Message, ...Message[]] {
  if (!answers.leaderSees) return [say('cover.verdict.impossible')]
  return [
    say(`cover.verdict.${coverFrom(answers)}`),
    answers.othersSee ? say('cover.verdict.allShoot') : say('cover.verdict.someShoot'),
    answers.allVisible ? say('cover.verdict.allExposed') : say('cover.verdict.someExposed'),
  ]
}
