/** What a change would do to the past, told before it is made. Any command may have such an impact. */
import { isSameJson } from '../../core/json'
import type { Message } from '../../core/message'
import { present } from '../../core/result'
import { holdingsAfter } from '../map/holdings'
import { isSettled, lastScoredRound } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { championsOf, endingOf } from '../standings/ending'
import {
  alterationsOf,
  battlesAcross,
  isFreshAftermath,
  isTheirLatest,
  yieldOf,
  type Altered,
} from './altered-battles'
import {
  changeOfEnding,
  changesInArmies,
  changesOfChapter,
  changesOfOwner,
  changesOfPlace,
  movesInStandings,
  movesInTeams,
  newMisfits,
} from './knock-on'

/** In the order in which they are shown. */
export const IMPACTS = [
  'battles',
  'ending',
  'misfits',
  'territories',
  'forces',
  'teams',
  'standings',
  'armies',
] as const
export type Impact = Record<(typeof IMPACTS)[number], Message[]>

/** Undefined for a change that only adds to the campaign, and leaves what was played as it is. */
export function impactOf(before: Campaign, after: Campaign): Impact | undefined {
  const across = battlesAcross(before, after)
  const touched = across.filter(
    ({ was, is }) => was.battle !== is?.battle || was.round.chapterId !== is.round.chapterId,
  )
  const sharesItsRules = hasSameRules(before, after)
  const battles = (sharesItsRules ? touched : across).flatMap((it) =>
    alterationsOf(before, after, it),
  )
  const isNews = [...touched, ...addedBattles(before, after)].every((it) => isTonights(after, it))
  const isIndirect = (): boolean =>
    rewritesAYield(before, after, across) ||
    movesAWonStake(before, after, across) ||
    movesTheTitle(before, after) ||
    reranksThePlayed(before, after) ||
    (!isNews && newMisfits(before, after).length > 0)
  if (battles.length === 0 && ((sharesItsRules && isNews) || !isIndirect())) return undefined
  const impact = {
    battles: [...battles, ...changesOfChapter(before, after)],
    ...knockOnOf(before, after),
  }
  return IMPACTS.some((kind) => impact[kind].length > 0) ? impact : undefined
}

export function knockOnOf(before: Campaign, after: Campaign): Omit<Impact, 'battles'> {
  return {
    ending: changeOfEnding(before, after),
    misfits: newMisfits(before, after),
    territories: changesOfOwner(before, after),
    forces: changesOfPlace(before, after),
    teams: movesInTeams(before, after),
    standings: movesInStandings(before, after),
    armies: changesInArmies(before, after),
  }
}

/** The fields whose change leaves the rules as they are. A round's date and budget are compared apart. */
const FIELDS_WITHOUT_RULES = [
  'rounds',
  'lastId',
  'quickBattles',
  'freeBoard',
  'layouts',
  'letStand',
  'attendance',
  'orders',
] as const

function hasSameRules(before: Campaign, after: Campaign): boolean {
  const fields = Object.keys(after) as (keyof Campaign)[]
  return (
    fields.every(
      (field) => before[field] === after[field] || FIELDS_WITHOUT_RULES.some((it) => it === field),
    ) &&
    before.rounds.every(
      ({ date, budget }, at) =>
        date === after.rounds[at]?.date && budget === after.rounds[at].budget,
    )
  )
}

/** Nothing is built yet on a result, a step or a loss of this evening, so the rules need not be run for it. */
function isTonights(after: Campaign, { was, is }: Altered): boolean {
  if (!is || !isSettled(is.battle)) return true
  const isRedated = isSettled(was.battle) && was.battle.date !== is.battle.date
  return !isRedated && is.number === after.rounds.length && isTheirLatest(after, is.battle)
}

function addedBattles(before: Campaign, after: Campaign): Altered[] {
  return battlesAcross(after, before).flatMap(({ was, is }) => (is ? [] : { was, is: was }))
}

function rewritesAYield(before: Campaign, after: Campaign, across: Altered[]): boolean {
  return across
    .filter((it) => isSettled(it.was.battle) && !isFreshAftermath(before, it))
    .some(
      ({ was, is }) => !isSameJson(yieldOf(before, was.battle), yieldOf(after, present(is).battle)),
    )
}

/** Whether a territory that was fought over went to someone else by the end of that round. */
function movesAWonStake(before: Campaign, after: Campaign, across: Altered[]): boolean {
  return across.some(({ was: { battle, number } }) => {
    const { territoryId } = battle
    if (!territoryId || !isSettled(battle) || number >= lastScoredRound(before)) return false
    return (
      holdingsAfter(before, number).get(territoryId) !==
      holdingsAfter(after, number).get(territoryId)
    )
  })
}

/** A rule or a change of team can make something else of results that all stay as they are. */
function reranksThePlayed(before: Campaign, after: Campaign): boolean {
  const teams = new Map(before.players.map(({ id, teamId }) => [id, teamId]))
  const isRegrouped = after.players.some(
    ({ id, teamId }) => teams.has(id) && teams.get(id) !== teamId,
  )
  const changes = [
    ...(isRegrouped ? [movesInTeams, changesOfChapter, changeOfEnding] : []),
    ...(before.settings === after.settings ? [] : [movesInStandings, movesInTeams, changeOfEnding]),
  ]
  return lastScoredRound(before) > 0 && changes.some((of) => of(before, after).length > 0)
}

/** Once the campaign has a winner, whatever takes that from them rewrites it. Playing on does not. */
function movesTheTitle(before: Campaign, after: Campaign): boolean {
  const [was, is] = [endingOf(before), endingOf(after)]
  return (
    was !== undefined &&
    is !== undefined &&
    !isSameJson(championsOf(before, was), championsOf(after, is))
  )
}
