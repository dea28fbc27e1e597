import { groupBy } from '../../core/lists'
import { checkList, listRoundOf } from '../armies/list-state'
import { everyArmy } from '../armies/veterans'
import { hasAftermath, marksUnits } from '../model/aftermath-options'
import {
  activePlayers,
  allBattles,
  isFought,
  isSettled,
  lastRoundOf,
  seatsOf,
  type LocatedBattle,
} from '../model/lookup'
import type { Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { endingOf } from './ending'

export type NextStep =
  | { kind: 'addPlayers' | 'formTeams' }
  | {
      kind: 'missingLists' | 'staleLists' | 'overLists' | 'rollTables'
      count: number
      firstPlayerId: string
    }
  | { kind: 'print' | 'pair' | 'open' | 'close'; round: number }
  | { kind: 'recordGames'; round: number }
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
  if (hasAftermath(campaign)) steps.push(...aftermathSteps(campaign))

  if (battles.length > 0 && battles.every(isSettled)) steps.push({ kind: 'share' })
  const hasHadGames = latest === 0 || battles.length > 0 || open !== undefined
  if (!hasHadGames || !battles.every(({ result }) => result)) return steps
  if (latest < campaign.plannedRounds && players.length >= 2) {
    steps.push({ kind: pairing === 'free' ? 'open' : 'pair', round: latest + 1 })
  } else if (open) steps.push({ kind: 'close', round: latest })
  return steps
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
  const leaders = new Map(activePlayers(campaign).map(({ id, armyId }) => [armyId, id]))
  const owing = everyArmy(campaign).flatMap(({ owed }) =>
    owed.flatMap((it) => leaders.get(it.armyId) ?? []),
  )
  if (owing[0]) steps.push({ kind: 'rollTables', count: owing.length, firstPlayerId: owing[0] })
  return steps
}

/** Whether a battle fought with lists still lacks its losses or their recovery dice. */
export function awaitsAftermath(
  campaign: Campaign,
  { battle, number }: Omit<LocatedBattle, 'round'>,
): boolean {
  const settings = settingsAt(campaign, number)
  if (!marksUnits(settings) || !isFought(battle)) return false
  if (!battle.fates) return seatsOf(battle).some(({ rosterId }) => rosterId)
  return (
    settings.recovery === 'die' &&
    everyArmy(campaign).some((army) => army.battlesOwingDice.has(battle.id))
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
