import { groupBy } from '../../core/lists'
import { ArmyRecord } from '../armies/army-record'
import { checkList, listRoundOf } from '../armies/list-state'
import { countOwed, owedBy } from '../armies/owed-rolls'
import { holdingsAfter } from '../map/holdings'
import { everyForce } from '../model/forces'
import {
  activePlayers,
  allBattles,
  lastRoundOf,
  type LocatedBattle,
  seatsOf,
} from '../model/lookup'
import { isFought, isSettled, playersOwingFates } from '../model/state-of-play'
import { hasAftermath, hasMapRules, marksUnits, takesOrders } from '../model/parts-in-use'
import type { Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { fateColumns } from '../progress/rules-in-force'
import { endingOf } from '../standings/ending'

export type NextStep =
  | { kind: 'addPlayers' | 'formTeams' | 'dealStarts' }
  | {
      kind: 'missingLists' | 'staleLists' | 'overLists'
      count: number
      firstPlayerId: string
    }
  | { kind: 'print' | 'pair' | 'orders' | 'open' | 'close'; round: number }
  | { kind: 'recordGames'; round: number }
  | { kind: 'rollTables'; count: number }
  | { kind: 'enterResults' | 'seatPlayers'; round: number; count: number }
  | { kind: 'aftermath'; count: number; round: number; battleId: string }
  | { kind: 'finished' | 'share' }

/** What the organizer has to do, in the order in which an evening goes. */
export function nextSteps(campaign: Campaign): NextStep[] {
  if (endingOf(campaign)) return [{ kind: 'finished' }, { kind: 'share' }]
  const players = activePlayers(campaign)
  const latest = campaign.rounds.length
  const { battles = [], unpaired = [], rests = [], open } = campaign.rounds.at(-1) ?? {}
  const steps: NextStep[] = []

  if (players.length < 2) steps.push({ kind: 'addPlayers' })
  const { pairing } = settingsAt(campaign, latest + 1)
  if (pairing === 'teams' && players.some(({ teamId }) => !teamId)) {
    steps.push({ kind: 'formTeams' })
  }
  if (latest === 0 && players.length >= 2 && needsStarts(campaign)) {
    steps.push({ kind: 'dealStarts' })
  }
  steps.push(...listSteps(campaign, players))
  if (open) steps.push({ kind: 'recordGames', round: latest })
  if (!battles.some(isSettled)) {
    const waiting = unpaired.filter((id) => !rests.includes(id)).length
    if (waiting > 1 && !open) steps.push({ kind: 'seatPlayers', round: latest, count: waiting })
    if (battles.length > 0) steps.push({ kind: 'print', round: latest })
  }
  steps.push(
    ...waitingResults(campaign).map((each) => ({ kind: 'enterResults' as const, ...each })),
  )
  if (hasAftermath(campaign) || hasMapRules(campaign)) steps.push(...aftermathSteps(campaign))

  if (battles.length > 0 && battles.every(isSettled)) steps.push({ kind: 'share' })
  const hasHadGames = latest === 0 || battles.length > 0 || open !== undefined
  if (!hasHadGames || !battles.every(({ result }) => result)) return steps
  if (latest < campaign.plannedRounds && players.length >= 2) {
    steps.push({
      kind: takesOrders(campaign) ? 'orders' : pairing === 'free' ? 'open' : 'pair',
      round: latest + 1,
    })
  } else if (open) steps.push({ kind: 'close', round: latest })
  return steps
}

function needsStarts(campaign: Campaign): boolean {
  const isPlayedOnTheMap =
    takesOrders(campaign) || (campaign.map && settingsAt(campaign, 1).regionsScore)
  return (
    Boolean(isPlayedOnTheMap) && holdingsAfter(campaign).size + everyForce(campaign).length === 0
  )
}

function listSteps(campaign: Campaign, players: Player[]): NextStep[] {
  const lastRound = lastRoundOf(campaign)
  const due = players.filter((player) => listRoundOf(campaign, player) <= lastRound)
  const byState = groupBy(due, (player) => checkList(campaign, player).state)
  return (['missing', 'over', 'stale'] as const).flatMap((state) => {
    const concerned = byState.get(state) ?? []
    if (!concerned[0]) return []
    return {
      kind: `${state}Lists` as const,
      count: concerned.length,
      firstPlayerId: concerned[0].id,
    }
  })
}

function aftermathSteps(campaign: Campaign): NextStep[] {
  const steps: NextStep[] = []
  const waiting = allBattles(campaign).filter((located) => awaitsAftermath(campaign, located))
  if (waiting[0]) {
    const { battle, number: round } = waiting[0]
    steps.push({ kind: 'aftermath', count: waiting.length, round, battleId: battle.id })
  }
  const count = countOwed(owedBy(campaign))
  if (count > 0) steps.push({ kind: 'rollTables', count })
  return steps
}

/** Whether a battle fought with lists still lacks its losses or their recovery dice. */
export function awaitsAftermath(
  campaign: Campaign,
  { battle, number }: Omit<LocatedBattle, 'round'>,
): boolean {
  const settings = settingsAt(campaign, number)
  if (!marksUnits(settings) || !isFought(battle)) return false
  if (playersOwingFates(battle).length > 0) return true
  return (
    battle.fates !== undefined &&
    fateColumns(settings).includes('dice') &&
    seatsOf(battle).some(({ armyId }) =>
      new ArmyRecord(campaign, armyId).battlesOwingDice.has(battle.id),
    )
  )
}

/** The rounds that still lack results, with how many. */
export function waitingResults(campaign: Campaign): { round: number; count: number }[] {
  return campaign.rounds
    .map(({ battles }, index) => ({
      round: index + 1,
      count: battles.filter((battle) => !isSettled(battle)).length,
    }))
    .filter(({ count }) => count > 0)
}
