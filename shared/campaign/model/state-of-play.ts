/** How far play has come: in a battle, in a round, and in the campaign. */
import { unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { everyForce } from './forces'
import { allBattles, placedBattles, playerOf, seatsOf } from './lookup'
import type { Battle, Campaign, Round } from './schema'
import { builtInTrack } from './tracks'

/** A postponed battle still waits for its result. */
export function isSettled(battle: Battle): boolean {
  return battle.result !== undefined && battle.result.kind !== 'postponed'
}

/** Whether the battle was settled by play, and not by a forfeit or by the odds. */
export function isFought(battle: Battle): boolean {
  return (
    battle.result?.kind === 'scores' || (battle.result?.kind === 'winner' && !isWalkover(battle))
  )
}

export function isWalkover({ result }: Battle): boolean {
  return result?.kind === 'winner' && result.walkover === true
}

/** Whether the battle is open at the desk and not yet closed. */
export function isAtTheDesk({ desk }: Battle): boolean {
  return desk !== undefined && desk.log.at(-1)?.step !== 'battle.close'
}

/** Once a battle is fought, reported or at the desk, its players and their rosters stand. */
export function hasBegun(battle: Battle): boolean {
  return isSettled(battle) || (battle.desk ?? battle.fates ?? battle.claims) !== undefined
}

/** The versions of the lists with which some round's battle has begun. */
export function playedRosterIds(campaign: Campaign): Set<string> {
  const begun = allBattles(campaign).filter(({ battle }) => hasBegun(battle))
  return new Set(begun.flatMap(({ battle }) => seatsOf(battle)).flatMap((it) => it.rosterId ?? []))
}

/** The players with a list whose side of the aftermath nobody has filled in. */
export function playersOwingFates(battle: Battle): string[] {
  if (battle.fates) return battle.fatesAwaitedFrom ?? []
  return seatsOf(battle).flatMap(({ playerId, rosterId }) => (rosterId ? playerId : []))
}

/** Whether any battle, bye, roll, adjustment, award, force or change of army refers to them or their army. */
export function hasTakenPart(campaign: Campaign, playerId: string): boolean {
  const { armyId } = playerOf(campaign, playerId)
  const seats = placedBattles(campaign).flatMap(({ battle }) => seatsOf(battle))
  const referredTo = [
    ...seats.flatMap((seat) => [seat.playerId, seat.armyId]),
    ...campaign.rounds.flatMap(({ byes }) => byes),
    ...campaign.armyChanges.flatMap((change) => [change.playerId, change.heirId, change.armyId]),
    ...campaign.rolls.map((roll) => roll.armyId),
    ...campaign.adjustments.flatMap(({ change }) => Object.values<unknown>(change)),
    ...everyForce(campaign).flatMap(({ changes }) => changes.map(({ ownerId }) => ownerId)),
    ...campaign.rounds.flatMap(({ turn }) => Object.values(turn?.captures ?? {})),
    ...(campaign.awards ?? []).flatMap(({ to = [] }) => to),
  ]
  return referredTo.includes(playerId) || referredTo.includes(armyId)
}

/** The last round that has a result or resolved orders; 0 before any. */
export function lastScoredRound({ rounds }: Campaign): number {
  return rounds.findLastIndex(({ turn, battles }) => turn ?? battles.some(isSettled)) + 1
}

/** The first round in which a change of rules rewrites nothing. */
export const firstOpenRound = memoized((campaign: Campaign): number => {
  const past = unique(roundsWithEntries(campaign)).filter((round) => round < campaign.rounds.length)
  return Math.max(lastScoredRound(campaign), ...past) + 1
})

/** Whether a round has had all its games, and all their results. */
export function isOver({ battles, open }: Round): boolean {
  return open !== true && (battles.length > 0 || open === false) && battles.every(isSettled)
}

/** The round whose rules a player needs now: the one under way, or else the next. */
export function roundInForce({ rounds }: Campaign): number {
  const latest = rounds.at(-1)
  return latest && !isOver(latest) ? rounds.length : rounds.length + 1
}

/** Whether a player who has these battles tonight has yet to start on any. */
export function isYetToPlay(battles: Battle[]): boolean {
  return battles.length > 0 && battles.every((battle) => !isSettled(battle) && !battle.desk)
}

/** A round's battles by date, then in the order of their results. Those still to play come last. */
export function battlesInOrder({ battles, date }: Round): Battle[] {
  const dayOf = (battle: Battle): string => battle.date ?? date
  const settled = battles.filter(isSettled).sort((a, b) => {
    if (dayOf(a) !== dayOf(b)) return dayOf(a) < dayOf(b) ? -1 : 1
    return (a.entered ?? 0) - (b.entered ?? 0)
  })
  return [...settled, ...battles.filter((battle) => !isSettled(battle))]
}

/** Those to whom the fixture list gave no game, and who have not found one since. */
export function restingIn({ rests = [], unpaired }: Round): string[] {
  return rests.filter((id) => unpaired.includes(id))
}

/** The rounds in which something was entered on one of the campaign's own tracks. */
export function roundsWithEntries({ adjustments }: Campaign): number[] {
  return adjustments.flatMap(({ round, change }) =>
    change.kind === 'track' && !builtInTrack(change.trackId) ? round : [],
  )
}
