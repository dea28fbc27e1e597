/** Who holds each region and where each force stands, round by round, from the facts. */
import { groupBy, range } from '../../core/lists'
import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import type { Adjustment } from '../model/aftermath-facts'
import { everyForce, sideIdIn, type Force, type Turn } from '../model/forces'
import { leaderAt, playerIdsOn } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import type { Battle, Campaign } from '../model/schema'
import { winnerOf } from '../results/verdict'
import { groundAfter } from './ground'
import { retreatsAfter, type Retreat } from './retreats'
import { areAllies } from './territories'

/** The owner's id, by territory. */
export type Holdings = ReadonlyMap<string, string>

export interface ForceState {
  id: string
  ownerId: string
  /** Undefined while it is off the map, as when it has been scattered. */
  regionId?: string
  /** The region from which it last marched. */
  cameFromId?: string
  budget?: number
  unitIds: string[]
  pace?: number
}

export interface MapState {
  owners: Holdings
  /** The forces that are not disbanded, in the order in which they were raised. */
  forces: ReadonlyMap<string, ForceState>
}

/** A region as a player found it, just before they took an action for it. */
export interface RegionAsFound {
  ownerId?: string
  bordering: boolean
}

/** A later move that a correction has left with the wrong start. It stands all the same. */
export interface StrayMove {
  round: number
  forceId: string
  /** Where its march began or its battle was, and where the force now stood instead. */
  expectedId: string
  foundId?: string
}

/** Enemies whom a correction or a late result has left in one region, in a turn that gave them no battle. */
export interface MissedMeeting {
  round: number
  regionId: string
  forceIds: string[]
}

class MapHistory {
  /** Before the first round, and then after each. */
  readonly after: MapState[] = []
  /** In each round, once its marches are made and before its battles. */
  readonly marched: MapState[] = []
  /** By battle. */
  readonly retreats = new Map<string, Retreat[]>()
  /** By the adjustment that holds the action. */
  readonly found = new Map<string, RegionAsFound>()
  readonly strays: StrayMove[] = []
  readonly missedMeetings: MissedMeeting[] = []
  readonly #owners = new Map<string, string>()
  readonly #forces = new Map<string, ForceState>()

  constructor(private readonly campaign: Campaign) {
    const adjustments = groupBy(campaign.adjustments, ({ round }) => round)
    const retired = campaign.territories.filter(({ lastRound }) => lastRound !== undefined)
    for (const number of range(campaign.rounds.length + 1)) {
      const { turn, battles = [] } = campaign.rounds[number - 1] ?? {}
      if (turn) this.#march(turn, number)
      this.marched.push(turn ? this.#state() : (this.after.at(-1) ?? this.#state()))
      for (const battle of battles) this.#fight(battle, number)
      if (turn) this.#findMissedMeetings(turn, battles, number)
      for (const force of everyForce(campaign)) this.#change(force, number)
      this.#bequeath(number)
      for (const adjustment of adjustments.get(number) ?? []) this.#adjust(adjustment)
      for (const { id, lastRound = Infinity } of retired) this.#retire(id, number - lastRound)
      this.after.push(this.#state())
    }
  }

  #state(): MapState {
    return { owners: new Map(this.#owners), forces: new Map(this.#forces) }
  }

  #amend(id: string, changes: Partial<ForceState>): void {
    const force = this.#forces.get(id)
    if (force) this.#forces.set(id, { ...force, ...changes })
  }

  #expect(forceId: string, expectedId: string, round: number): void {
    const foundId = this.#forces.get(forceId)?.regionId
    if (foundId !== expectedId) this.strays.push({ round, forceId, expectedId, foundId })
  }

  #march({ marches, captures }: Turn, round: number): void {
    for (const { forceId, fromId, path, halt } of marches) {
      // An order that was not allowed at all, as while a battle held the force, says nothing of its place.
      if (path.length > 0 || halt !== 'illegal') this.#expect(forceId, fromId, round)
      if (path.length > 0) {
        this.#amend(forceId, { regionId: path.at(-1), cameFromId: path.at(-2) ?? fromId })
      }
    }
    for (const [regionId, playerId] of Object.entries(captures)) {
      this.#owners.set(regionId, playerId)
    }
  }

  #fight(battle: Battle, round: number): void {
    const { territoryId, sides } = battle
    if (!territoryId) return
    // A winner who held the stake keeps it; otherwise the first winner takes it.
    const winner = winnerOf(this.campaign, battle, round)
    const winners = winner === undefined ? [] : playerIdsOn(sides[winner])
    const taker = winners.find((id) => id === this.#owners.get(territoryId)) ?? winners[0]
    if (taker) this.#owners.set(territoryId, taker)

    const forceIds = sides.flatMap(({ forces }) => forces?.ids ?? [])
    if (forceIds.length === 0) return
    for (const id of forceIds) {
      this.#expect(id, territoryId, round)
      this.#amend(id, { regionId: territoryId })
    }
    const retreats = retreatsAfter(this.campaign, battle, round, present(this.marched[round]))
    for (const { forceId, path } of retreats) {
      this.#amend(forceId, { regionId: path.at(-1), cameFromId: undefined })
    }
    this.retreats.set(battle.id, retreats)
  }

  #findMissedMeetings(turn: Turn, battles: Battle[], round: number): void {
    const awaited = this.campaign.rounds
      .slice(0, round)
      .flatMap((it) => it.battles.filter((battle) => !isSettled(battle)))
    const contested = new Set([...battles, ...awaited].map(({ territoryId }) => territoryId))
    for (const [regionId, there] of forcesByRegion(present(this.marched[round]))) {
      const sideIds = new Set(there.map(({ ownerId }) => sideIdIn(turn, ownerId)))
      if (!regionId || sideIds.size < 2 || contested.has(regionId)) continue
      this.missedMeetings.push({ round, regionId, forceIds: there.map(({ id }) => id) })
    }
  }

  #change({ id, changes }: Force, round: number): void {
    for (const change of changes.filter((it) => it.round === round)) {
      const was = this.#forces.get(id) ?? { id, ownerId: '', unitIds: [] }
      const { ownerId = was.ownerId, unitIds = was.unitIds } = change
      const { regionId = was.regionId, budget = was.budget, pace = was.pace } = change
      const terms = {
        regionId: regionId ?? undefined,
        budget: budget ?? undefined,
        pace: pace ?? undefined,
      }
      if (change.disbanded || !ownerId) this.#forces.delete(id)
      else this.#forces.set(id, { ...was, ...terms, ownerId, unitIds })
    }
  }

  #bequeath(round: number): void {
    for (const { playerId, heirId, lastRound } of this.campaign.armyChanges) {
      if (!heirId || lastRound !== round) continue
      for (const [id, owner] of this.#owners) if (owner === playerId) this.#owners.set(id, heirId)
      for (const { id, ownerId } of this.#forces.values()) {
        if (ownerId === playerId) this.#amend(id, { ownerId: heirId })
      }
    }
  }

  #adjust({ id, round, change }: Adjustment): void {
    if (change.kind === 'territory') {
      if (change.ownerId) this.#owners.set(change.territoryId, change.ownerId)
      else this.#owners.delete(change.territoryId)
    }
    if (change.kind !== 'action' || !change.regionId || change.forceId) return
    const { campaign } = this
    const leader = leaderAt(campaign, change.armyId, round)
    const leaderId = (leader ?? campaign.players.find((it) => it.armyId === change.armyId))?.id
    if (!leaderId) return
    this.found.set(id, regionAsFound(campaign, this.#owners, change.regionId, leaderId, round))
    if (change.action.then.some(({ take }) => take)) this.#owners.set(change.regionId, leaderId)
  }

  /** A retired region has its owner up to its last round, and no force stands in it after that. */
  #retire(regionId: string, roundsSince: number): void {
    if (roundsSince > 0) this.#owners.delete(regionId)
    if (roundsSince < 0) return
    for (const force of this.#forces.values()) {
      if (force.regionId === regionId) this.#amend(force.id, { regionId: undefined })
    }
  }
}

export const mapHistoryOf = memoized((campaign: Campaign) => new MapHistory(campaign))

export function mapAfter(campaign: Campaign, round = campaign.rounds.length): MapState {
  return present(mapHistoryOf(campaign).after[Math.min(round, campaign.rounds.length)])
}

export function regionAsFound(
  campaign: Campaign,
  owners: Holdings,
  regionId: string,
  playerId: string,
  round: number,
): RegionAsFound {
  const isFriendly = (id: string): boolean => areAllies(campaign, owners.get(id), playerId)
  return {
    ownerId: owners.get(regionId),
    bordering: groundAfter(campaign, round).waysOutOf(regionId).some(isFriendly),
  }
}

export const forcesByRegion = memoized(({ forces }: MapState) =>
  groupBy([...forces.values()], ({ regionId }) => regionId),
)

/** The forces in a region that are not of that player's side. */
export function enemiesIn(
  campaign: Campaign,
  state: MapState,
  regionId: string,
  playerId: string,
): ForceState[] {
  return (forcesByRegion(state).get(regionId) ?? []).filter(
    ({ ownerId }) => !areAllies(campaign, ownerId, playerId),
  )
}
