import { everyArmy } from '../armies/veterans'
import { hasAftermath, marksUnits } from '../model/aftermath-options'
import {
  activePlayers,
  allBattles,
  currentRoster,
  isFought,
  isSettled,
  seatsOf,
} from '../model/lookup'
import type { LocatedBattle } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { endingOf } from './ending'

export type NextStep =
  | { kind: 'addPlayers' }
  | { kind: 'missingLists' | 'rollTables'; count: number; firstPlayerId: string }
  | { kind: 'print' | 'pair'; round: number }
  | { kind: 'enterResults' | 'seatPlayers'; round: number; count: number }
  | { kind: 'aftermath'; count: number; round: number; battleId: string }
  | { kind: 'finished' | 'share' }

/** What the organizer has to do, in the order in which an evening goes. */
export function nextSteps(campaign: Campaign): NextStep[] {
  if (endingOf(campaign)) return [{ kind: 'finished' }, { kind: 'share' }]
  const players = activePlayers(campaign)
  const latest = campaign.rounds.length
  const { battles = [], unpaired = [] } = campaign.rounds.at(-1) ?? {}
  const steps: NextStep[] = []

  if (players.length < 2) steps.push({ kind: 'addPlayers' })
  const listless = players.filter((player) => !currentRoster(campaign, player))
  if (listless[0]) {
    steps.push({ kind: 'missingLists', count: listless.length, firstPlayerId: listless[0].id })
  }
  if (!battles.some(isSettled)) {
    if (unpaired.length > 1) {
      steps.push({ kind: 'seatPlayers', round: latest, count: unpaired.length })
    }
    if (battles.length > 0) steps.push({ kind: 'print', round: latest })
  }
  steps.push(
    ...waitingResults(campaign).map((each) => ({ kind: 'enterResults' as const, ...each })),
  )
  if (hasAftermath(campaign)) steps.push(...aftermathSteps(campaign))

  if (battles.length > 0 && battles.every(isSettled)) steps.push({ kind: 'share' })
  const isPlayed = latest === 0 || (battles.length > 0 && battles.every(({ result }) => result))
  if (latest < campaign.plannedRounds && players.length >= 2 && isPlayed) {
    steps.push({ kind: 'pair', round: latest + 1 })
  }
  return steps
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
