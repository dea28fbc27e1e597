/** The past of a player and of their tracks, in sentences. */
import { type Message, say, signedFigure } from '../../core/message'
import { opposite } from '../../core/pair'
import { asMessage } from '../../core/wording'
import { describeAdjustment } from '../armies/adjustments'
import { markRolled } from '../armies/veterans'
import { holdingsAfter } from '../map/holdings'
import { territoryOf } from '../map/territories'
import type { Adjustment } from '../model/aftermath-facts'
import { namesOn, playerOf, sideOfPlayer } from '../model/lookup'
import { battlesInOrder } from '../model/state-of-play'
import type { Battle, Campaign, Player } from '../model/schema'
import { POINTS, trackOf } from '../model/tracks'
import type { TrackEntry } from '../progress/accounts'
import { describeResult } from '../results/result-words'
import { outcomesOf } from '../results/verdict'
import { nameOfRule } from './rule-words'

export interface PastEvent {
  /** The event's round; 0 means before the first round. */
  round: number
  headline: Message
  details: Message[]
  /** The organizer's own words: a report, or a reason. */
  note?: string
  adjustmentId?: string
}

export function playerHistory(campaign: Campaign, player: Player): PastEvent[] {
  const rounds = campaign.rounds.flatMap((paired, index): PastEvent[] => {
    const { byes, absent } = paired
    const round = index + 1
    if (byes.includes(player.id)) return [{ round, headline: say('outcome.bye'), details: [] }]
    if (absent.includes(player.id)) return [{ round, headline: say('round.absent'), details: [] }]
    return battlesInOrder(paired).flatMap(
      (battle) => battleEvent(campaign, player, battle, round) ?? [],
    )
  })
  const adjustments = campaign.adjustments
    .filter(
      ({ change }) =>
        (change.kind === 'track'
          ? change.trackId === POINTS && change.subjectId
          : change.kind === 'territory' && change.ownerId) === player.id,
    )
    .map((adjustment) => adjustmentEvent(campaign, adjustment))
  return [...rounds, ...adjustments, ...changesOfArmy(campaign, player)].sort(
    (a, b) => a.round - b.round,
  )
}

function battleEvent(
  campaign: Campaign,
  player: Player,
  battle: Battle,
  round: number,
): PastEvent | undefined {
  const side = sideOfPlayer(battle, player.id)
  if (side === undefined) return undefined
  const outcome = outcomesOf(campaign, battle, round)?.[side]
  const names = namesOn(campaign, battle.sides[opposite(side)])
  const allies = namesOn(campaign, battle.sides[side]).filter((name) => name !== player.name)
  const { result, report: note } = battle
  const details = [
    ...(allies.length > 0 ? [say('annals.with', { names: allies })] : []),
    ...(result?.kind === 'scores'
      ? [say('annals.scores', { result: describeResult(campaign, battle, result) })]
      : []),
    ...(outcome ? fateOfStake(campaign, player, battle, round) : []),
  ]
  const headline = outcome
    ? say('annals.battle', { outcome: say(`outcome.${outcome}`), names })
    : say('annals.toPlay', { names })
  return { round, headline, details, note }
}

function fateOfStake(
  campaign: Campaign,
  { id }: Player,
  { territoryId }: Battle,
  round: number,
): Message[] {
  if (!territoryId) return []
  const [had, has] = [round - 1, round].map(
    (it) => holdingsAfter(campaign, it).get(territoryId) === id,
  )
  const facts = { territory: territoryOf(campaign, territoryId).name }
  if (has) return [had ? say('annals.held', facts) : say('annals.took', facts)]
  return had ? [say('annals.lostLand', facts)] : []
}

function changesOfArmy(campaign: Campaign, { id }: Player): PastEvent[] {
  return campaign.armyChanges.flatMap(({ playerId, heirId, lastRound: round }) => {
    const nameOf = (of: string): { name: string } => ({ name: playerOf(campaign, of).name })
    const told = (headline: Message): PastEvent => ({ round, headline, details: [] })
    if (heirId === id) return told(say('annals.inherited', nameOf(playerId)))
    if (playerId !== id) return []
    return told(heirId ? say('annals.handedOver', nameOf(heirId)) : say('annals.newArmy'))
  })
}

export function adjustmentEvent(
  campaign: Campaign,
  { id, round, change, reason }: Adjustment,
): PastEvent {
  return {
    round,
    headline: describeAdjustment(campaign, change),
    details: [],
    note: reason,
    adjustmentId: id,
  }
}

/** One line of a track's account, with what a limit made of it. */
export function entryEvent(campaign: Campaign, entry: TrackEntry): PastEvent {
  const { round, cause, trackId, amount } = entry
  const details = [describeCut(campaign, entry) ?? []].flat()
  if (cause.kind === 'hand' && cause.adjustment.change.kind === 'action') {
    details.push(
      say('track.moved', { track: trackOf(campaign, trackId).name, change: signedFigure(amount) }),
    )
  }
  if (cause.kind === 'hand') return { ...adjustmentEvent(campaign, cause.adjustment), details }
  const why =
    cause.kind === 'rule'
      ? nameOfRule(campaign, cause.rule)
      : cause.kind === 'roll'
        ? asMessage(markRolled(campaign, cause.roll).name)
        : say(`track.cause.${cause.kind}`)
  const facts = { counter: trackOf(campaign, trackId).name, count: Math.abs(amount) }
  const headline = say(amount < 0 ? 'adjustment.taken.counter' : 'adjustment.given.counter', facts)
  return { round, headline, details: [why, ...details] }
}

/** Says that an entry went past a limit; undefined if it counts in full. */
export function describeCut(
  campaign: Campaign,
  { trackId, asked, amount }: TrackEntry,
): Message | undefined {
  return asked === amount
    ? undefined
    : say('track.cut', { track: trackOf(campaign, trackId).name, asked, amount })
}
