/** What each reported result would do to the campaign. The preview shows it, and one command makes it. */
import { groupBy } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { bySide } from '../../core/pair'
import type { Command } from '../commands/perform'
import type { ReportedGame } from '../commands/reported'
import { playerIdsOn } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { trackOf } from '../model/tracks'
import { identify, entrantName, type Identified } from './identify'
import { newCells } from './new-cells'
import { placeEveryGame, resultFacing } from './place-games'
import type { Entry, LineStatus, PlannedLine } from './planned-line'
import { Questions, type Answers } from './questions'
import { hasOutcome, type Report } from './report'

export interface ResultsPlan {
  lines: PlannedLine[]
  /** Undefined if no line would change anything. */
  command?: Command
}

export const CHANGING: LineStatus[] = ['fills', 'adds', 'corrects', 'tracks']

export function planResults(
  campaign: Campaign,
  reports: Report[],
  answers: Answers = {},
): ResultsPlan {
  const alike = groupBy(reports, ({ text }) => text)
  // An answer follows its line when the text around it is edited.
  const keyFor = (report: Report): string =>
    `${alike.get(report.text)?.indexOf(report) ?? 0}/${report.text}`
  const entries = reports.map((report) => entryFor(campaign, report, keyFor(report), answers))
  const read = entries.filter((it) => it.game)
  refuseStrayRounds(campaign, read)
  placeEveryGame(
    campaign,
    read.filter((it) => it.game),
  )
  const cells = newCells(
    campaign,
    read.filter(({ game, status }) => game && status !== 'repeat' && status !== 'doubt'),
  )
  const games = read.flatMap(gameToRecord)
  const lines = entries.map(({ key, report, status, takenFor, note, questions }) => ({
    key,
    report,
    status,
    takenFor,
    note,
    questions,
  }))
  return {
    lines,
    ...(games.length + cells.length > 0 && { command: { type: 'recordReported', games, cells } }),
  }
}

function entryFor(campaign: Campaign, report: Report, key: string, answers: Answers): Entry {
  const asking = new Questions(answers)
  const entry = { key, report, asking, questions: asking.asked, takenFor: [] }
  if (!report.fault && !hasOutcome(report) && !report.tracks?.length) {
    return { ...entry, status: 'talk' }
  }
  if (answers[key] === 'leftOut') return { ...entry, status: 'leftOut' }
  if (report.fault) return { ...entry, status: 'doubt', note: report.fault }
  const found = identify(campaign, report, key, asking)
  if (!found.ok) return { ...entry, status: 'doubt', note: found.refusal }
  if (!found.value) return { ...entry, status: 'doubt' }
  const round = found.value.round ?? Math.max(campaign.rounds.length, 1)
  return {
    ...entry,
    status: 'known',
    game: found.value,
    round,
    takenFor: describeReport(campaign, report, found.value),
  }
}

function describeReport(
  campaign: Campaign,
  { tracks = [] }: Report,
  { sides, result }: Identified,
): Message[] {
  const [first, second] = bySide((side) => sides[side].map((it) => entrantName(campaign, it)))
  const figures = tracks.map(({ trackId, side, amount }) =>
    say('reported.track', {
      names: side === 0 ? first : second,
      track: trackOf(campaign, trackId).name,
      amount,
    }),
  )
  if (!result) return figures
  if (result.kind === 'scores') {
    return [
      say('result.scores', {
        first,
        second,
        firstScore: result.scores[0],
        secondScore: result.scores[1],
      }),
      ...figures,
    ]
  }
  const [winners, losers] = result.winner === 1 ? [second, first] : [first, second]
  return [
    say(result.winner === null ? 'reported.drew' : 'reported.beat', { winners, losers }),
    ...figures,
  ]
}

/** Rounds are opened as they are needed, but a slip of the finger must not open thirty. */
function refuseStrayRounds(campaign: Campaign, entries: Entry[]): void {
  const rounds = new Set(entries.map(({ round }) => round))
  let last = campaign.rounds.length
  while (rounds.has(last + 1)) last += 1
  for (const entry of entries.filter(({ round = 0 }) => round > last)) {
    Object.assign(entry, {
      status: 'doubt',
      game: undefined,
      note: say('reported.fault.round', { round: entry.round ?? 0 }),
    })
  }
}

function gameToRecord(entry: Entry): ReportedGame[] {
  const { status, game, round = 1, battleId, report } = entry
  if (!game?.result || !['fills', 'adds', 'corrects'].includes(status)) return []
  const date = report.date ? { date: report.date } : {}
  if (!battleId || !game.battle) return [{ round, at: game.sides, result: game.result, ...date }]
  return [
    {
      round,
      at: battleId,
      result: resultFacing(entry, playerIdsOn(game.battle.sides[0])),
      ...date,
    },
  ]
}

/** Answers each name that no player has with a new player. */
export function answersAddingEveryone(lines: PlannedLine[]): Answers {
  const open = lines
    .flatMap(({ questions }) => questions)
    .filter(({ answer, options }) => !answer && options[0]?.value === 'newcomer')
  return Object.fromEntries(open.map(({ key }) => [key, 'newcomer']))
}
