/** What the rules have made of the campaign after a round. Standings, armies and sheets read this. */

import { groupBy, sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import type { Adjustment } from '../model/aftermath-facts'
import { playerIdsIn, playerOf } from '../model/lookup'
import { hasMapRules, hasOwnArmyRules } from '../model/parts-in-use'
import type { Battle, Campaign, Player } from '../model/schema'
import { builtInTrack, trackOf, tracksInUse, type Track } from '../model/tracks'
import type { TrackEntry } from './accounts'
import { holdersAt } from './attendees'
import { runFold } from './checkpoints'
import type { Fold } from './fold'
import type { PlayedGame } from './games'
import type { HeldMark } from './unit-record'

const origins = new WeakMap<Campaign, Campaign>()

/** Lets a copy from which facts have been hidden keep the figures that those facts give. */
export function withTheFiguresOf(origin: Campaign, copy: Campaign): Campaign {
  origins.set(copy, origin)
  return copy
}

export const wholeFold = memoized((campaign: Campaign): Fold => {
  const origin = origins.get(campaign)
  return origin ? wholeFold(origin) : runFold(campaign, true)
})

/** Units are most of the work, so standings do without them where no rule ties the two together. */
const foldOf = memoized((campaign: Campaign): Fold => {
  const origin = origins.get(campaign)
  if (origin) return foldOf(origin)
  return hasOwnArmyRules(campaign) || hasMapRules(campaign)
    ? wholeFold(campaign)
    : runFold(campaign, false)
})

export const entriesBySubject = memoized((entries: TrackEntry[]) =>
  groupBy(entries, (it) => it.subjectId),
)
const byAdjustment = memoized((entries: TrackEntry[]) =>
  groupBy(entries, ({ cause }) => (cause.kind === 'hand' ? cause.adjustment.id : undefined)),
)
const byScorer = memoized((entries: TrackEntry[]) => groupBy(entries, (it) => it.scorerId))

/** Everything that the fold reads is dated, so one run of it holds the state after every round. */
export function stateAfter(campaign: Campaign, round = campaign.rounds.length): CampaignState {
  return new CampaignState(campaign, foldOf(campaign), round)
}

export class CampaignState {
  constructor(
    private readonly campaign: Campaign,
    private readonly fold: Fold,
    readonly round: number,
  ) {}

  gamesOf(playerId: string): PlayedGame[] {
    return this.#soFar(this.fold.games.get(playerId))
  }

  /** A battle as each of its players had it. A guest has no game. */
  gamesIn(battle: Battle): PlayedGame[] {
    return playerIdsIn(battle).flatMap((id) =>
      this.gamesOf(id).filter((game) => game.battle?.id === battle.id),
    )
  }

  /** The entries on the tracks of a player, a team or an army. */
  entriesOf(subjectId: string | undefined): TrackEntry[] {
    return this.#soFar(entriesBySubject(this.fold.accounts.entries).get(subjectId ?? ''))
  }

  /** The entries whose points go to a player or a team. A player's include those of their army. */
  entriesScoredBy(scorerId: string): TrackEntry[] {
    return this.#soFar(byScorer(this.fold.accounts.entries).get(scorerId))
  }

  /** The entry that an adjustment or a purchase made, if it made one. */
  entryOf({ id }: Pick<Adjustment, 'id'>): TrackEntry | undefined {
    return byAdjustment(this.fold.accounts.entries).get(id)?.[0]
  }

  /** The balance of any track but `points`, which the standings give. */
  balanceOf(trackId: string, subjectId: string | undefined): number {
    const entries = entriesBySubject(this.fold.accounts.entries).get(subjectId ?? '')
    const last = entries?.findLast((it) => it.trackId === trackId && it.round <= this.round)
    return last?.balance ?? trackOf(this.campaign, trackId).start ?? 0
  }

  /** The balance of a player's own track, their army's or their team's. */
  valueFor(player: Player, { id, of }: Track): number {
    const isToday = this.round >= this.campaign.rounds.length
    return this.balanceOf(id, holdersAt(this.campaign, player, isToday ? Infinity : this.round)[of])
  }

  /** The change that rules have made to the budget of a player's next game in `round`. */
  nextBudgetOf(playerId: string, round: number): { percent: number; points: number } {
    const changes = this.fold.runner.budgetChanges.get(playerId) ?? []
    const due = changes.filter(
      (it) => it.round < round || (it.round === round && !it.afterTheRound),
    )
    return { percent: sum(due.map((it) => it.percent)), points: sum(due.map((it) => it.points)) }
  }

  /** The marks of a force or a region. */
  marksOn(subjectId: string): HeldMark[] {
    return this.#soFar(this.fold.register.mapMarks.get(subjectId)).at(-1)?.marks ?? []
  }

  #soFar<Dated extends { round: number }>(facts: Dated[] = []): Dated[] {
    return facts.filter(({ round }) => round <= this.round)
  }
}

/** The game whose rules made an entry, if any did. */
export function gameBehind({ cause }: TrackEntry): PlayedGame | undefined {
  return cause.kind === 'rule' ? cause.game : undefined
}

/** The tracks that have a column beside each player's points, and in a table of results. Supply is shown with the army. */
export function trackColumns(campaign: Campaign): Track[] {
  return tracksInUse(campaign).filter(
    ({ id, of }) => (of === 'player' || of === 'army') && !builtInTrack(id),
  )
}

export function teamTracks(campaign: Campaign): Track[] {
  return tracksInUse(campaign).filter(({ of }) => of === 'team')
}

/** Why a game gives some of its players nothing. */
export function describeSkips(campaign: Campaign, battle: Battle): Message[] {
  const games = stateAfter(campaign).gamesIn(battle)
  return games.flatMap(({ playerId, skipped }) => {
    if (!skipped) return []
    return say('record.skippedFor', {
      name: playerOf(campaign, playerId).name,
      why: say(`record.skipped.${skipped}`),
    })
  })
}
