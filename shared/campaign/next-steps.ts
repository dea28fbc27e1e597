import { activePlayers, currentRoster, isSettled } from './lookup'
import type { Campaign } from './schema'

export type NextStep =
  | { kind: 'addPlayers' }
  | { kind: 'missingLists'; count: number; firstPlayerId: string }
  | { kind: 'print' | 'pair'; round: number }
  | { kind: 'enterResults'; round: number; count: number }
  | { kind: 'finished' }

/** What the organizer has to do, in the order in which an evening goes. */
export function nextSteps(campaign: Campaign): NextStep[] {
  const players = activePlayers(campaign)
  const latest = campaign.rounds.length
  const waiting = waitingResults(campaign)
  const latestBattles = campaign.rounds.at(-1)?.battles ?? []
  const steps: NextStep[] = []

  if (players.length < 2) steps.push({ kind: 'addPlayers' })
  const listless = players.filter((player) => !currentRoster(campaign, player))
  if (listless[0]) {
    steps.push({ kind: 'missingLists', count: listless.length, firstPlayerId: listless[0].id })
  }
  if (latest > 0 && !latestBattles.some(isSettled)) steps.push({ kind: 'print', round: latest })
  steps.push(...waiting.map((each) => ({ kind: 'enterResults' as const, ...each })))

  if (latest >= campaign.plannedRounds) {
    if (waiting.length === 0) return [{ kind: 'finished' }]
  } else if (players.length >= 2 && latestBattles.every((battle) => battle.result)) {
    steps.push({ kind: 'pair', round: latest + 1 })
  }
  return steps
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
