/** Works out who played, in which round and how it ended, from a report and the organizer's answers. */
import { LIMITS } from '../../core/limits'
import { firstDuplicate } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { clipped, nameKey, plainText } from '../../core/names'
import { bySide, higherSide, opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { ok, present, refuse, type Result } from '../../core/result'
import { asMessage } from '../../core/wording'
import type { ReportedPlayer, ReportedResult } from '../commands/reported'
import { roundOnDay } from '../model/calendar'
import {
  allBattles,
  namesOn,
  placeOf,
  playerIdsOn,
  playerOf,
  type LocatedBattle,
} from '../model/lookup'
import type { Battle, Campaign } from '../model/schema'
import { agreesWith, facing } from './compare-results'
import { playersCalled } from './player-names'
import { plainOptions, type Questions } from './questions'
import type { Report } from './report'

export interface Identified {
  sides: Pair<ReportedPlayer[]>
  /** In the order of `sides`. A row of tracks alone has none. */
  result?: ReportedResult
  /** Undefined where the report does not say. */
  round?: number
  /** The battle at the table that the report names. */
  battle?: Battle
}

export function entrantName(campaign: Campaign, entrant: ReportedPlayer): string {
  return typeof entrant === 'string' ? playerOf(campaign, entrant).name : entrant.name
}

export function entrantKey(entrant: ReportedPlayer): string {
  return typeof entrant === 'string' ? entrant : nameKey(entrant.name)
}

/** Undefined while a question has no answer. `key` tells this report's questions from another's. */
export function identify(
  campaign: Campaign,
  report: Report,
  key: string,
  questions: Questions,
): Result<Identified | undefined> {
  if (report.isHedged) questions.ask(`${key}/sure`, say('reported.ask.sure'), plainOptions('yes'))
  const named = bySide((side) =>
    report.names[side].flatMap((name) => entrantCalled(campaign, name, questions) ?? []),
  )
  const result = resultIn(report, key, questions)
  if (!questions.areAnswered) return ok(undefined)

  const round = report.round ?? (report.date ? roundOnDay(campaign, report.date) : undefined)
  if (round !== undefined && (round < 1 || round > LIMITS.rounds)) {
    return refuse('reported.fault.round', { round })
  }
  const twice = firstDuplicate(named.flat().map((it) => entrantName(campaign, it)))
  if (twice) return refuse('battle.onBothSides', { name: twice })
  if (named.some((side) => side.length > LIMITS.seatsPerSide)) {
    return refuse('reported.fault.players')
  }
  if (report.scores?.some((score) => Math.abs(score) > LIMITS.score)) {
    return refuse('reported.fault.tooLarge', { limit: LIMITS.score })
  }
  const game = { sides: named, result, round }
  const askAgain: Asker = (asked) =>
    questions.ask(`${key}/again`, asked, plainOptions('same', 'another'))
  return report.table && result ? atTheTable(campaign, game, report.table, askAgain) : ok(game)
}

function entrantCalled(
  { players }: Campaign,
  typed: string,
  questions: Questions,
): ReportedPlayer | undefined {
  const found = playersCalled(players, typed)
  if (found.length === 1) return found[0]?.id
  const name = clipped(typed, LIMITS.nameLength)
  const others = (found.length > 0 ? found : players).map(({ id, name }): [string, Message] => [
    id,
    asMessage(name),
  ])
  const asked =
    found.length > 0
      ? say('reported.ask.which', { name, names: found.map((it) => it.name) })
      : say('reported.ask.who', { name })
  const answer = questions.ask(nameQuestion(typed), asked, [
    ...(found.length > 0 ? [] : plainOptions('newcomer', 'guest')),
    ...others,
  ])
  return answer === 'newcomer' || answer === 'guest'
    ? { name, isGuest: answer === 'guest' }
    : answer
}

function nameQuestion(typed: string): string {
  return `name/${plainText(typed) || typed}`
}

function resultIn(
  { scores, winner, names }: Report,
  key: string,
  questions: Questions,
): ReportedResult | undefined {
  if (!scores) return winner === undefined ? undefined : { kind: 'winner', winner }
  const leader = higherSide(scores)
  if (winner === undefined || winner === leader) return { kind: 'scores', scores }
  const turned = bySide((side) => scores[opposite(side)])
  const line = ([firstScore, secondScore]: Pair<number>): Message =>
    say('result.scores', { first: names[0], second: names[1], firstScore, secondScore })
  const isTurnable = winner !== null && leader !== null
  const answer = questions.ask(
    `${key}/scores`,
    winner === null ? say('reported.ask.unequalDraw') : say('reported.ask.lowerScore'),
    [
      ...(isTurnable ? [['turned', line(turned)] as [string, Message]] : []),
      ['asWritten', line(scores)],
      [
        'noScores',
        winner === null ? say('result.draw') : say('result.winner', { names: names[winner] }),
      ],
    ],
  )
  if (answer === 'noScores') return { kind: 'winner', winner }
  return { kind: 'scores', scores: answer === 'turned' ? turned : scores }
}

/** Scores with no names are in the order of the table's sides. With no round, it is the latest that fits. */
function atTheTable(
  campaign: Campaign,
  game: Identified,
  table: number,
  ask: Asker,
): Result<Identified | undefined> {
  const round = game.round ?? campaign.rounds.length
  const tables = allBattles(campaign).filter(
    ({ battle, number }) => battle.table === table && (game.round ?? number) === number,
  )
  const fitting = tables.flatMap((located) => seatedAt(located, game) ?? [])
  const latest = fitting.at(-1)
  // A season that is brought from elsewhere has table numbers of its own.
  if (!latest && game.round !== undefined && game.sides.every((side) => side.length > 0)) {
    return ok(game)
  }
  if (!latest) {
    const names = tables.at(-1)?.battle.sides.flatMap((side) => namesOn(campaign, side))
    return names
      ? refuse('reported.fault.otherPlayers', { round, table, names })
      : refuse('reported.fault.noTable', { round, table })
  }
  // The same messages may be pasted again once another round has that table.
  const same = fitting.findLast((it) =>
    agreesWith(
      facing(present(game.result), it.sides[0].map(entrantKey), playerIdsOn(it.battle.sides[0])),
      it.battle.result,
    ),
  )
  if (!same || same === latest) return ok(latest)
  const answer = ask(say('reported.ask.again', { place: placeOf(same.battle, same.round) }))
  return ok(answer === undefined ? undefined : answer === 'same' ? same : latest)
}

type Asker = (asked: Message) => string | undefined

/** Undefined if the report names somebody who is not at that table. */
function seatedAt(
  { battle, number }: LocatedBattle,
  game: Identified,
): (Required<Omit<Identified, 'result'>> & Identified) | undefined {
  const seated = bySide((side) => playerIdsOn(battle.sides[side]))
  const turn = (start: SideIndex): Pair<string[]> => [seated[start], seated[opposite(start)]]
  const sides = SIDES.map(turn).find((ids) =>
    SIDES.every((side) => game.sides[side].every((it) => ids[side].includes(entrantKey(it)))),
  )
  return sides && { ...game, round: number, battle, sides }
}
