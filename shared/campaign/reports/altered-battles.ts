/** How a change alters the battles that have been played, and what it would erase of those to come. */
import { isSameJson } from '../../core/json'
import { inClauses, say, type Message } from '../../core/message'
import type { Wording } from '../../core/wording'
import { attendancesOf } from '../armies/army-facts'
import { fightOf } from '../armies/veterans'
import { mapHistoryOf } from '../map/map-history'
import { territoryOf } from '../map/territories'
import {
  allBattles,
  armyOf,
  namesOn,
  placeOf,
  playerOf,
  rosterAt,
  seatsOf,
  type LocatedBattle,
} from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import { hasAftermath } from '../model/parts-in-use'
import type { Battle, Campaign, Seat } from '../model/schema'
import { fieldedPoints } from '../model/traits'
import { gameBehind, stateAfter } from '../progress/state'
import { describeResult } from '../results/result-words'
import { hasEntriesForItsPlayers } from '../rounds/seating-notes'
import { scenarioOf } from '../scenarios/scenarios'

/** A battle before a change, and after it unless it is gone. */
export interface Altered {
  was: LocatedBattle
  is?: LocatedBattle
}

export function battlesAcross(before: Campaign, after: Campaign): Altered[] {
  const now = new Map(allBattles(after).map((it) => [it.battle.id, it]))
  return allBattles(before).map((was) => ({ was, is: now.get(was.battle.id) }))
}

const NONE = say('impact.none')

function inWords([first, ...others]: Message[]): Message {
  return first ? inClauses(first, others) : NONE
}

function listAt(campaign: Campaign, seat: Seat): Message {
  const roster = rosterAt(campaign, seat)
  if (!roster) return NONE
  const version = armyOf(campaign, seat).rosters.indexOf(roster) + 1
  const points = fieldedPoints(roster)
  return points === null
    ? say('impact.version', { version })
    : say('impact.versionAt', { version, count: points })
}

/** One thing about a battle: what it is called, its value in words, and what to compare. */
interface Aspect {
  name: Message
  value: Message
  /** Words hold names, and a new name alters nothing. */
  identity: unknown
}

function aspectsOf(campaign: Campaign, { battle, round }: LocatedBattle): Aspect[] {
  const { result, scenario, conditions = [], territoryId, attacker, sides } = battle
  const chapter = campaign.story.find(({ id }) => id === round.chapterId)
  const text = (name: Wording | string[] | undefined): Message =>
    name ? say('app.text', { text: name }) : NONE
  const aspect = (key: string, identity: unknown, value: Message): Aspect => ({
    name: say(`impact.aspect.${key}`),
    identity,
    value,
  })
  return [
    aspect('result', result, result ? describeResult(campaign, battle, result) : NONE),
    aspect('scenario', scenario, scenarioOf(campaign, scenario).name),
    aspect(
      'conditions',
      conditions,
      inWords(conditions.map((each) => say(`ruleSet.${each}.name`))),
    ),
    aspect('stake', territoryId, text(territoryId && territoryOf(campaign, territoryId).name)),
    aspect('attacker', attacker, text(namesOn(campaign, sides[attacker]))),
    aspect('chapter', chapter?.id, text(chapter?.title)),
    ...sides.map((side) => ({
      name: say('seating.budgetOf', { names: namesOn(campaign, side) }),
      identity: side.budget,
      value: say('count.points', { count: side.budget }),
    })),
    ...seatsOf(battle).map((seat) => ({
      name: say('force.versionOf', { name: playerOf(campaign, seat.playerId).name }),
      identity: listAt(campaign, seat),
      value: listAt(campaign, seat),
    })),
  ]
}

/** What would be different in a battle itself, or lost with it. */
export function alterationsOf(before: Campaign, after: Campaign, { was, is }: Altered): Message[] {
  const place = placeOf(was.battle, was.number)
  if (!isSettled(was.battle)) return erasedBeforeTheResult(after, { was, is })
  if (!is) return [say('impact.deleted', { place })]
  const former = aspectsOf(before, was)
  const changed = aspectsOf(after, is).flatMap(({ name, value, identity }, at) =>
    isSameJson(identity, former[at]?.identity)
      ? []
      : say('impact.changed', { place, name, value, former: former[at]?.value ?? NONE }),
  )
  const steps = (was.battle.desk?.log.length ?? 0) - (is.battle.desk?.log.length ?? 0)
  return [
    ...changed,
    ...(steps > 0 ? [say('impact.stepsErased', { place, count: steps })] : []),
    ...(was.battle.fates && !is.battle.fates ? [say('impact.lossesErased', { place })] : []),
  ]
}

/** Taking steps back and mustering again are part of play, and ask nothing. Starting over does. */
function erasedBeforeTheResult(after: Campaign, { was, is }: Altered): Message[] {
  const { battle, round, number } = was
  const place = placeOf(battle, number)
  if (is) {
    const count = is.battle.desk || is.battle.budgetsRolled ? 0 : (battle.desk?.log.length ?? 0)
    return count > 0 ? [say('impact.stepsErased', { place, count })] : []
  }
  const isTableGone = !after.rounds[number - 1]?.battles.some(({ table }) => table === battle.table)
  const entries = [
    battle.desk,
    battle.fates,
    hasEntriesForItsPlayers(battle, round),
    isTableGone && (battle.picked ?? battle.board),
  ]
  return entries.some(Boolean) ? [say('impact.entriesErased', { place })] : []
}

function aftermathOf(battle: Battle): unknown {
  return [battle.fates, seatsOf(battle).map(({ benched }) => benched)]
}

/** Whether this is the aftermath of a battle being filled in, with no later game built on it yet. */
export function isFreshAftermath(campaign: Campaign, { was, is }: Altered): boolean {
  return (
    !isSameJson(aftermathOf(was.battle), is && aftermathOf(is.battle)) &&
    gamesSince(campaign, was.battle).every(
      ({ battle, round }) => round === was.number && !battle.fates,
    )
  )
}

/** The games that its armies have played since. */
function gamesSince(campaign: Campaign, since: Battle): { battle: Battle; round: number }[] {
  return seatsOf(since).flatMap(({ armyId }) => {
    const played = attendancesOf(campaign, armyId).flatMap(({ seated, round }) =>
      seated && isSettled(seated.battle) ? { battle: seated.battle, round } : [],
    )
    return played.slice(played.findIndex(({ battle }) => battle.id === since.id) + 1)
  })
}

/** Whether none of its armies has played since. */
export function isTheirLatest(campaign: Campaign, battle: Battle): boolean {
  return gamesSince(campaign, battle).length === 0
}

/** All that the rules have made of a played battle: its points, and what it did to tracks, forces and units. */
export function yieldOf(campaign: Campaign, battle: Battle): unknown {
  const state = stateAfter(campaign)
  const games = state.gamesIn(battle)
  const entries = seatsOf(battle)
    .flatMap(({ playerId, armyId }) => [playerId, armyId, playerOf(campaign, playerId).teamId])
    .flatMap((id) =>
      state.entriesOf(id).filter((entry) => gameBehind(entry)?.battle?.id === battle.id),
    )
  return [
    games.map(({ outcome, points, bonus, skipped }) => [outcome, points, bonus, skipped]),
    entries.map(({ trackId, amount, points }) => [trackId, amount, points]),
    mapHistoryOf(campaign).retreats.get(battle.id) ?? [],
    hasAftermath(campaign)
      ? seatsOf(battle).flatMap((seat) => fightsAt(campaign, battle, seat))
      : [],
  ]
}

function fightsAt(campaign: Campaign, battle: Battle, seat: Seat): unknown[] {
  return (rosterAt(campaign, seat)?.units ?? []).flatMap(({ id }) => {
    const fight = fightOf(campaign, battle, seat, id)
    if (!fight) return []
    const { fate, regained, entries } = fight
    return [[fate, regained, entries.map(({ trackId, amount }) => [trackId, amount])]]
  })
}
