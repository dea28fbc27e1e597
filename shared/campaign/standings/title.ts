/** Standings say so when their round is not over, since their order may yet change. */
import { say, type Message } from '../../core/message'
import type { Campaign } from '../model/schema'
import { isOver, isSettled } from '../model/state-of-play'

export function standingsTitleAfter({ rounds }: Campaign, round: number): Message {
  const played = rounds[round - 1]
  if (!played) return say('screen.standings')
  const [done, total] = [played.battles.filter(isSettled).length, played.battles.length]
  if (done < total) return say('pack.standingsDuring', { round, done, total })
  const isOpen = played.open && round === rounds.length
  return say(isOpen ? 'pack.standingsSoFar' : 'standings.after', { round })
}

/** The title, but only while the round has some of its results and not all. */
export function midRoundTitle(campaign: Campaign, round: number): Message | undefined {
  const played = campaign.rounds[round - 1]
  const isMidRound = played?.battles.some(isSettled) && !isOver(played)
  return isMidRound ? standingsTitleAfter(campaign, round) : undefined
}
