/** The battles that a turn's marches lead to, and what each side brings. */
import { LIMITS } from '../../core/limits'
import { groupBy, leastBy, sum, unique } from '../../core/lists'
import { say, signedFigure, type Message } from '../../core/message'
import { clamp } from '../../core/numbers'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { present } from '../../core/result'
import { seededRandom } from '../../dice/random'
import type { Role } from '../../rules/field'
import type { ForceState } from '../map/map-history'
import { sideIdOf } from '../map/territories'
import type { ClubRule, RuleEffect } from '../model/club-rules'
import type { Campaign } from '../model/schema'
import { momentIn, sceneOfAForce } from '../progress/map-scenes'
import { sizeOfEffect } from '../progress/run-rule'
import { roundInPlay, type RoundInPlay } from '../progress/runner'
import { wholeFold } from '../progress/state'
import type { Marcher, Marching } from './marching'
import { battlesAwaited, sizeOfForce, type StandingForce } from './standing-forces'

/** One side's forces in a region. */
export interface Contingent {
  forces: StandingForce[]
  playerIds: string[]
  budget: number
  /** How the budget comes about. It names no force, since it is printed for all to read. */
  why: Message[]
  strength?: number
  /** The units that fight, for each player all of whose forces there are made of units. */
  unitIds: Map<string, string[]>
}

export interface Meeting {
  regionId: string
  /** The invader, then the defender. */
  sides: Pair<Contingent>
  /** The forces of any third side. They stay in the region, and fight in the next turn if they are still there. */
  waiting: StandingForce[]
  /** The side that outweighs the other by the club's odds, if one does. */
  overwhelming?: SideIndex
}

/** `marched` is the campaign with the turn as its last round, so that the rules see what the orders did. */
export function meetingsAfter(
  campaign: Campaign,
  marching: Marching,
  marched: Campaign,
): Meeting[] {
  const awaited = new Set(
    [...battlesAwaited(campaign).values()].map(({ battle }) => battle.territoryId),
  )
  const now = roundInPlay(marched, marched.rounds.length)
  return [...groupBy(marching.marchers, ({ regionId }) => regionId)].flatMap(
    ([regionId, there]) => {
      const camps = [...groupBy(there, ({ sideId }) => sideId).values()]
      // A region's battle must be played before it has another.
      if (camps.length < 2 || awaited.has(regionId)) return []
      const ownerSideId = sideIdOf(campaign, marching.ownerOf(regionId) ?? '')
      const lot = seededRandom(campaign.seed, 'meeting', now.number, regionId).shuffle(camps)
      const defenders = present(
        leastBy(lot, (camp) => (camp[0]?.sideId === ownerSideId ? -1 : arrivalOf(camp))),
      )
      const muster = (camp: Marcher[], role: Role): Contingent =>
        contingentOf(campaign, marched, now, camp, role)
      const invaders = lot
        .filter((camp) => camp !== defenders)
        .map((camp) => muster(camp, 'attacker'))
      const invader = present(leastBy(invaders, ({ strength, budget }) => -(strength ?? budget)))
      const sides: Pair<Contingent> = [invader, muster(defenders, 'defender')]
      const waiting = invaders.flatMap((it) => (it === invader ? [] : it.forces))
      return {
        regionId,
        sides,
        waiting,
        overwhelming: overwhelmingSide(sides, now.settings.walkoverOdds),
      }
    },
  )
}

/** The step at which the first of some forces got there. */
function arrivalOf(camp: Marcher[]): number {
  return Math.min(...camp.map(({ path }) => path.length))
}

export function weightsOf(sides: Pair<Contingent>): Pair<number> {
  const hasStrengths = sides.every(({ strength }) => strength !== undefined)
  return bySide((side) => (hasStrengths ? (sides[side].strength ?? 0) : sides[side].budget))
}

function overwhelmingSide(sides: Pair<Contingent>, odds: number): SideIndex | undefined {
  const weights = weightsOf(sides)
  const outweighs = (side: SideIndex): boolean =>
    weights[side] > weights[opposite(side)] && weights[side] >= odds * weights[opposite(side)]
  return odds > 0 ? SIDES.find(outweighs) : undefined
}

function contingentOf(
  campaign: Campaign,
  marched: Campaign,
  now: RoundInPlay,
  camp: Marcher[],
  role: Role,
): Contingent {
  const playerIds = unique(camp.map(({ force }) => force.ownerId)).slice(0, LIMITS.seatsPerSide)
  const fighting = camp.filter(({ force }) => playerIds.includes(force.ownerId))
  const sized = fighting.map(({ force, regionId }) => ({
    force: { ...force, regionId },
    // Units have the strength that the turn left them, and a budget is that of this round.
    ...sizeOfForce(force.unitIds.length > 0 ? marched : campaign, force),
  }))
  const base = sum(sized.map(({ budget }) => budget))
  const bonuses = sized.flatMap((it, at) => contactBonuses(marched, now, it, role, at === 0))
  const why = [...groupBy(bonuses, ({ rule }) => rule)].flatMap(([{ name }, same]) => {
    const change = sum(same.map(({ points }) => points))
    return change === 0
      ? []
      : say('turn.bonus', { name: name ?? say('turn.aRule'), change: signedFigure(change) })
  })
  const byOwner = [...groupBy(sized, ({ force }) => force.ownerId)]
  return {
    forces: sized.map(({ force }) => force),
    playerIds,
    budget: clamp(base + sum(bonuses.map(({ points }) => points)), 0, LIMITS.score),
    why: [say('turn.forcesWorth', { count: sized.length, budget: base }), ...why],
    strength: sized.every(({ strength }) => strength !== undefined)
      ? sum(sized.map(({ strength = 0 }) => strength))
      : undefined,
    unitIds: new Map(
      byOwner
        .filter(([, own]) =>
          own.every(({ veterans, budget }) => veterans.length > 0 || budget === 0),
        )
        .map(([ownerId, own]) => [ownerId, own.flatMap(({ force }) => force.unitIds)]),
    ),
  }
}

/** Neighbours support a side once, however many forces it has in the battle. */
function contactBonuses(
  marched: Campaign,
  now: RoundInPlay,
  { force, budget }: { force: ForceState; budget: number },
  role: Role,
  isSupported: boolean,
): { rule: ClubRule; points: number }[] {
  if (now.rules.contact.length === 0) return []
  const scene = sceneOfAForce(wholeFold(marched).runner, momentIn(marched, now, 'marched'), force)
  const place = { ...present(scene.occasion.place), ...(!isSupported && { support: () => 0 }) }
  const occasion = { ...scene.occasion, place, role }
  const pointsOf = (effect: RuleEffect): number =>
    Math.round(sizeOfEffect(effect, occasion) * (effect.budget === undefined ? 1 : budget / 100))
  return now.rules.contact
    .filter(({ applies }) => applies(occasion))
    .map(({ rule }) => ({ rule, points: sum(rule.then.map(pointsOf)) }))
}
