/** Finds, for each reported game, the battle that it fills, repeats or corrects. */
import { groupBy } from '../../core/lists'
import { say } from '../../core/message'
import { present } from '../../core/result'
import type { ReportedResult } from '../commands/reported'
import { daysBetween } from '../model/calendar'
import { allBattles, placeOf, playerIdsOn, type LocatedBattle } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { describeResult } from '../results/result-words'
import { agreesWith, facing } from './compare-results'
import { entrantKey } from './identify'
import type { Entry, LineStatus } from './planned-line'
import { plainOptions } from './questions'

/** Each player may fill in the form on a day of their own. */
const SAME_GAME_DAYS = 2

export function placeEveryGame(campaign: Campaign, entries: Entry[]): void {
  markRepeats(campaign, entries)
  const battles = groupBy(allBattles(campaign), ({ battle }) =>
    pairKey(battle.sides.map(playerIdsOn)),
  )
  const games = entries.filter(({ game, status }) => game?.result && status !== 'repeat')
  for (const [pair, own] of groupBy(games, (it) => pairKey(sidesOf(it)))) {
    placeGames(campaign, own, battles.get(pair) ?? [])
  }
}

function isFree(campaign: Campaign, round = 1): boolean {
  return settingsAt(campaign, round).pairing === 'free'
}

/** Two opponents have one game in a paired round, whatever day is given for it. */
function mayBeOneDay(
  campaign: Campaign,
  { report: { date }, round }: Entry,
  other: string | undefined,
  otherRound = round,
): boolean {
  if (!date || !other || (round === otherRound && !isFree(campaign, round))) return true
  return Math.abs(daysBetween(other, date)) <= SAME_GAME_DAYS
}

function sidesOf({ game }: Entry): string[][] {
  return game?.sides.map((side) => side.map(entrantKey)) ?? []
}

function pairKey(sides: string[][]): string {
  return JSON.stringify(sides.map((side) => side.toSorted()).sort())
}

/** The entry's result, in the order of sides that start with `firstIds`. */
export function resultFacing(entry: Entry, firstIds: string[]): ReportedResult {
  return facing(present(entry.game?.result), sidesOf(entry)[0] ?? [], firstIds)
}

/** Both players may report one game, and a reply may quote it. The fullest report is kept. */
function markRepeats(campaign: Campaign, entries: Entry[]): void {
  const isScored = ({ game }: Entry): number => Number(game?.result?.kind === 'scores')
  for (const alike of groupBy(entries, (it) => [pairKey(sidesOf(it)), it.round].join()).values()) {
    const kept: Entry[] = []
    for (const entry of alike.toSorted((a, b) => isScored(b) - isScored(a))) {
      const first = kept
        .filter((it) => mayBeOneDay(campaign, entry, it.report.date))
        .find((it) =>
          entry.game?.result
            ? agreesWith(resultFacing(entry, sidesOf(it)[0] ?? []), it.game?.result)
            : it.report.text === entry.report.text,
        )
      if (first) {
        Object.assign(entry, {
          status: 'repeat',
          note: say('reported.repeats', { line: first.report.line }),
        })
      } else kept.push(entry)
    }
  }
}

/** Places the games of one pair of opponents among the battles that the campaign has between them. */
function placeGames(campaign: Campaign, entries: Entry[], between: LocatedBattle[]): void {
  const claimed = new Set<LocatedBattle>()
  const mayBe = (entry: Entry, { battle, number }: LocatedBattle): boolean =>
    (entry.game?.battle ?? battle) === battle &&
    (entry.game?.round ?? number) === number &&
    (!isSettled(battle) || mayBeOneDay(campaign, entry, battle.date, number))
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
    const looksBack = entry.report.isCorrection ?? !isFree(campaign, entry.round)
    const played = unclaimed(entry).findLast(({ number }) => looksBack || number === entry.round)
    const rival = entries.find(
      (it) =>
        it !== entry &&
        it.note &&
        it.round === entry.round &&
        mayBeOneDay(campaign, entry, it.report.date),
    )
    const way = waiting ? 'fills' : wayFor(campaign, entry, played, rival)
    const target = waiting ?? played
    if (way === 'adds') {
      Object.assign(entry, { status: way, note: say('round.number', { round: entry.round ?? 1 }) })
    } else if (way && target) goTo(entry, way, target)
    else entry.status = 'doubt'
  }
}

/** A paired table has one game, so another result corrects it. Free games may be played twice. */
function wayFor(
  campaign: Campaign,
  { key, asking, round, report }: Entry,
  played: LocatedBattle | undefined,
  rival: Entry | undefined,
): 'adds' | 'corrects' | undefined {
  if (played?.battle.result) {
    const former = describeResult(campaign, played.battle, played.battle.result)
    const isPlain = report.isCorrection ?? (played.number === round && !isFree(campaign, round))
    const usual = isPlain ? 'correction' : undefined
    const answer = asking.ask(
      `${key}/corrects`,
      say('reported.ask.corrects', { former, round: played.number }),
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
