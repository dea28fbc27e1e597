/** What each reported result would do to the campaign. The preview shows it, and one command makes it. */
import { groupBy, sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { bySide } from '../../core/pair'
import { present } from '../../core/result'
import type { Command } from '../commands/perform'
import type { ReportedCell, ReportedGame, ReportedResult } from '../commands/reported'
import {
  allBattles,
  isSettled,
  placeOf,
  playerIdsOn,
  playerOf,
  type LocatedBattle,
} from '../model/lookup'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { trackOf } from '../model/tracks'
import { holdersAt } from '../progress/attendees'
import { cellKey, gridOf } from '../progress/grid'
import { describeResult } from '../results/result-words'
import { agreesWith, turned } from './compare-results'
import { identify, keyOf, nameOf, type Identified } from './identify'
import { plainOptions, Questions, type Answers, type Question } from './questions'
import { hasOutcome, type Report } from './report'

export type LineStatus =
  'fills' | 'adds' | 'corrects' | 'tracks' | 'known' | 'repeat' | 'doubt' | 'talk' | 'leftOut'

export interface PlannedLine {
  /** With the answer `leftOut` under this key, the line is passed over. */
  key: string
  report: Report
  status: LineStatus
  /** The game that it was taken for, and its tracks. */
  takenFor: Message[]
  /** The table that it goes to, what it replaces, or why it cannot be read. */
  note?: Message
  questions: Question[]
}

export interface ResultsPlan {
  lines: PlannedLine[]
  /** Undefined if no line would change anything. */
  command?: Command
}

interface Entry extends PlannedLine {
  asking: Questions
  game?: Identified
  /** The round that it counts in. */
  round?: number
  battleId?: string
}

export const CHANGING: LineStatus[] = ['fills', 'adds', 'corrects', 'tracks']

export function planResults(
  campaign: Campaign,
  reports: Report[],
  answers: Answers = {},
): ResultsPlan {
  const entries = reports.map((report) => entryFor(campaign, report, answers))
  const read = entries.filter((it) => it.game)
  refuseStrayRounds(campaign, read)
  markRepeats(read.filter((it) => it.game))
  const battles = groupBy(allBattles(campaign), ({ battle }) =>
    pairKey(battle.sides.map(playerIdsOn)),
  )
  for (const [pair, games] of groupBy(
    read.filter((it) => it.game?.result && it.status !== 'repeat'),
    (it) => pairKey(sidesOf(it)),
  )) {
    placeGames(campaign, games, battles.get(pair) ?? [])
  }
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

function entryFor(campaign: Campaign, report: Report, answers: Answers): Entry {
  const [key, asking] = [`line/${report.text}`, new Questions(answers)]
  const entry = { key, report, asking, questions: asking.asked, takenFor: [] }
  if (!report.fault && !hasOutcome(report) && !report.tracks?.length)
    return { ...entry, status: 'talk' }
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
  const [first, second] = bySide((side) => sides[side].map((it) => nameOf(campaign, it)))
  const figures = tracks.map(({ trackId, side, amount }) =>
    say('reported.track', {
      names: side === 0 ? first : second,
      track: trackOf(campaign, trackId).name,
      amount,
    }),
  )
  if (!result) return figures
  if (result.kind === 'scores')
    return [
      say('result.scores', {
        first,
        second,
        firstScore: result.scores[0],
        secondScore: result.scores[1],
      }),
      ...figures,
    ]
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

function sidesOf({ game }: Entry): string[][] {
  return game?.sides.map((side) => side.map(keyOf)) ?? []
}

function pairKey(sides: string[][]): string {
  return JSON.stringify(sides.map((side) => side.toSorted()).sort())
}

/** The entry's result, in the order of sides that start with `firstIds`. */
function resultFacing(entry: Entry, firstIds: string[]): ReportedResult {
  const result = present(entry.game?.result)
  return sidesOf(entry)[0]?.includes(firstIds[0] ?? '') ? result : turned(result)
}

/** Both players may report one game, and a reply may quote it. The fullest report is kept. */
function markRepeats(entries: Entry[]): void {
  const isScored = ({ game }: Entry): number => Number(game?.result?.kind === 'scores')
  for (const alike of groupBy(entries, (it) =>
    [pairKey(sidesOf(it)), it.round, it.report.date].join(),
  ).values()) {
    const kept: Entry[] = []
    for (const entry of alike.toSorted((a, b) => isScored(b) - isScored(a))) {
      const first = kept.find((it) =>
        entry.game?.result
          ? agreesWith(resultFacing(entry, sidesOf(it)[0] ?? []), it.game?.result)
          : it.report.text === entry.report.text,
      )
      if (first)
        Object.assign(entry, {
          status: 'repeat',
          note: say('reported.repeats', { line: first.report.line }),
        })
      else kept.push(entry)
    }
  }
}

/** Places the games of one pair of opponents among the battles that the campaign has between them. */
function placeGames(campaign: Campaign, entries: Entry[], between: LocatedBattle[]): void {
  const claimed = new Set<LocatedBattle>()
  const mayBe = ({ game, report }: Entry, { battle, number }: LocatedBattle): boolean =>
    (game?.battle ?? battle) === battle &&
    (game?.round ?? number) === number &&
    (!isSettled(battle) || (report.date ?? battle.date) === (battle.date ?? report.date))
  const unclaimed = (entry: Entry): LocatedBattle[] =>
    between.filter((it) => !claimed.has(it) && mayBe(entry, it))
  function goTo(entry: Entry, status: LineStatus, located: LocatedBattle): void {
    const { battle, number } = located
    const place = placeOf(battle, number)
    const former =
      status === 'corrects' && battle.result && describeResult(campaign, battle, battle.result)
    claimed.add(located)
    Object.assign(entry, {
      status,
      round: number,
      battleId: battle.id,
      note: former ? say('reported.replaces', { place, former }) : place,
    })
    if (entry.game) entry.game = { ...entry.game, battle }
  }

  // What is already recorded is found first, so that the order of the lines changes nothing.
  const fresh = entries.filter((entry) => {
    const same = unclaimed(entry).findLast(({ battle }) =>
      agreesWith(resultFacing(entry, playerIdsOn(battle.sides[0])), battle.result),
    )
    if (!same) return true
    const mayFill = unclaimed(entry).some(({ battle }) => !isSettled(battle)) && !entry.report.date
    const asked = say('reported.ask.again', { place: placeOf(same.battle, same.number) })
    const answer = mayFill
      ? entry.asking.ask(`${entry.key}/again`, asked, plainOptions('same', 'another'))
      : 'same'
    if (answer === 'same') goTo(entry, 'known', same)
    else entry.status = 'doubt'
    return answer === 'another'
  })
  for (const entry of fresh) {
    const waiting = unclaimed(entry).find(({ battle }) => !isSettled(battle))
    const played = unclaimed(entry).findLast(({ number }) => number === entry.round)
    const rival = entries.find(
      (it) =>
        it !== entry && it.note && it.round === entry.round && it.report.date === entry.report.date,
    )
    const way = waiting ? 'fills' : wayFor(campaign, entry, played, rival)
    const target = waiting ?? played
    if (way === 'adds')
      Object.assign(entry, { status: way, note: say('round.number', { round: entry.round ?? 1 }) })
    else if (way && target) goTo(entry, way, target)
    else entry.status = 'doubt'
  }
}

/** A paired table has one game, so another result corrects it. Free games may be played twice. */
function wayFor(
  campaign: Campaign,
  { key, asking, round = 1 }: Entry,
  played: LocatedBattle | undefined,
  rival: Entry | undefined,
): 'adds' | 'corrects' | undefined {
  if (played?.battle.result) {
    const former = describeResult(campaign, played.battle, played.battle.result)
    const usual = settingsAt(campaign, round).pairing === 'free' ? undefined : 'correction'
    const answer = asking.ask(
      `${key}/corrects`,
      say('reported.ask.corrects', { former }),
      plainOptions('correction', 'another'),
      usual,
    )
    return answer === 'correction' ? 'corrects' : answer === 'another' ? 'adds' : undefined
  }
  if (!rival) return 'adds'
  return asking.ask(
    `${key}/rival`,
    say('reported.ask.rival', { line: rival.report.line }),
    plainOptions('another'),
  )
    ? 'adds'
    : undefined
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

/** A player's figures in one round add up, and replace what the round's grid has. */
function newCells(campaign: Campaign, entries: Entry[]): ReportedCell[] {
  const figures = entries.flatMap((entry) =>
    (entry.report.tracks ?? []).flatMap(({ trackId, side, amount }) =>
      (entry.game?.sides[side] ?? []).map((player) => ({
        entry,
        round: entry.round ?? 1,
        player,
        trackId,
        amount,
      })),
    ),
  )
  return [
    ...groupBy(figures, (it) => [it.round, keyOf(it.player), it.trackId].join()).values(),
  ].flatMap((same) => {
    const { entry, round, player, trackId } = present(same[0])
    const amount = withoutNoise(sum(same.map((it) => it.amount)))
    const { of, name } = trackOf(campaign, trackId)
    const subjectId =
      typeof player === 'string'
        ? holdersAt(campaign, playerOf(campaign, player), round)[of]
        : undefined
    const former = subjectId
      ? (gridOf(campaign, round).get(cellKey({ subjectId, trackId }))?.amount ?? 0)
      : 0
    if (former === amount) return []
    if (entry.status === 'known') entry.status = 'tracks'
    if (former !== 0)
      entry.takenFor.push(
        say('reported.trackWas', { name: nameOf(campaign, player), track: name, former }),
      )
    return { round, player, trackId, amount }
  })
}

/** Answers each name that no player has with a new player. */
export function answersAddingEveryone(lines: PlannedLine[]): Answers {
  const open = lines
    .flatMap(({ questions }) => questions)
    .filter(({ answer, options }) => !answer && options[0]?.value === 'newcomer')
  return Object.fromEntries(open.map(({ key }) => [key, 'newcomer']))
}
