/** What rules can read of a force or a region, at some moment of the map's history. */
import { memoized } from '../../core/memo'
import { opposite, type SideIndex } from '../../core/pair'
import { present } from '../../core/result'
import { groundAfter, type Ground } from '../map/ground'
import {
  enemiesIn,
  forcesByRegion,
  mapAfter,
  mapHistoryOf,
  regionAsFound,
  type ForceState,
  type MapState,
  type RegionAsFound,
} from '../map/map-history'
import { areAllies } from '../map/territories'
import type { Turn } from '../model/forces'
import { playerIdsOn, playersById } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { winnerOf } from '../results/verdict'
import type { Holders } from './accounts'
import { holdersAt } from './attendees'
import { regionHasMark } from './map-effects'
import type { RoundInPlay, Runner, Scene } from './runner'

export interface MapMoment {
  now: RoundInPlay
  state: MapState
  /** The forces that have moved in the round. */
  movedIds: ReadonlySet<string>
}

const movedIn = memoized(
  ({ marches }: Turn) =>
    new Set(marches.flatMap(({ forceId, path }) => (path.length > 0 ? forceId : []))),
)

/** The map in a round: as its orders were given, once they were resolved, or at its end. */
export function momentIn(
  campaign: Campaign,
  now: RoundInPlay,
  when: 'start' | 'marched' | 'end',
): MapMoment {
  const { turn } = campaign.rounds[now.number - 1] ?? {}
  const state =
    when === 'marched'
      ? present(mapHistoryOf(campaign).marched[now.number])
      : mapAfter(campaign, when === 'end' ? now.number : Math.max(now.number - 1, 0))
  return { now, state, movedIds: turn && when !== 'start' ? movedIn(turn) : new Set() }
}

/** `holders` has a region, and perhaps a force. `found` is the region before an action changed it. */
export function sceneOnTheMap(
  runner: Runner,
  moment: MapMoment,
  holders: Holders,
  source: string,
  found?: RegionAsFound,
): Scene {
  const { campaign } = runner
  const { now, state, movedIds } = moment
  const { player: playerId = '', region: regionId = '', force: forceId = '' } = holders
  const ground = (): Ground =>
    groundAfter(campaign, state === mapAfter(campaign, now.number) ? now.number : now.number - 1)
  const isFriend = (id?: string): boolean => areAllies(campaign, id, playerId)
  const hasEnemies = (id: string): boolean => enemiesIn(campaign, state, id, playerId).length > 0
  const ownerId = found ? found.ownerId : state.owners.get(regionId)

  /** Supplies pass through no region in which an enemy stands. */
  function depotId(): string | undefined {
    const { depotMark, supplyRange } = now.settings
    const onward = (id: string): string[] =>
      ground()
        .waysOutOf(id)
        .filter((next) => !hasEnemies(next))
    const near = depotMark ? [...ground().stepsFrom([regionId], supplyRange, onward).keys()] : []
    return near.find((id) => isFriend(state.owners.get(id)) && regionHasMark(runner, id, depotMark))
  }

  const scene = runner.sceneFor(now, holders, source)
  scene.occasion.place = {
    terrain: () => ground().terrainOf(regionId),
    isHeldBy(holder) {
      if (!ownerId || isFriend(ownerId)) return holder === (ownerId ? 'own' : 'nobody')
      return (
        holder === 'enemy' ||
        (holder === 'beaten' && hasBeaten(campaign, playerId, ownerId, now.number))
      )
    },
    bordering: () =>
      (found ?? regionAsFound(campaign, state.owners, regionId, playerId, now.number)).bordering,
    halted: () => !movedIds.has(forceId),
    inContact: () => hasEnemies(regionId),
    depotId,
    support: () =>
      ground()
        .waysOutOf(regionId)
        .filter((id) => !hasEnemies(id))
        .flatMap((id) => forcesByRegion(state).get(id) ?? []).length,
    unitIds: state.forces.get(forceId)?.unitIds ?? [],
  }
  return scene
}

export function sceneOfAForce(
  runner: Runner,
  moment: MapMoment,
  force: ForceState,
  source = '',
): Scene {
  const holders = holdersOfPlayer(runner.campaign, force.ownerId, moment.now.number)
  return sceneOnTheMap(
    runner,
    moment,
    { ...holders, force: force.id, region: force.regionId },
    source,
  )
}

export function holdersOfPlayer(campaign: Campaign, playerId: string, round: number): Holders {
  return holdersAt(campaign, present(playersById(campaign.players).get(playerId)), round)
}

function hasBeaten(campaign: Campaign, playerId: string, otherId: string, round: number): boolean {
  return (campaign.rounds[round - 1]?.battles ?? []).some((battle) => {
    const winner = winnerOf(campaign, battle, round)
    if (winner === undefined) return false
    const isOn = (side: SideIndex, id: string): boolean =>
      playerIdsOn(battle.sides[side]).includes(id)
    return isOn(winner, playerId) && isOn(opposite(winner), otherId)
  })
}
