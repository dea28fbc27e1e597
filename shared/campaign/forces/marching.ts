/**
 * Every force moves at once, a step at a time. Each die and each lot has a seed of its own, and forces
 * are taken in the order in which they were raised, so the order in which orders came changes nothing.
 */
import { groupBy, unique } from '../../core/lists'
import { present } from '../../core/result'
import { seededRandom } from '../../dice/random'
import { holdingsAfter } from '../map/holdings'
import { sideIdOf } from '../map/territories'
import type { March, Turn } from '../model/forces'
import { borderKey } from '../model/ground'
import type { Campaign } from '../model/schema'
import { judgeOrder, nextTurnSettings, orderOf, type JudgedOrder } from './orders'
import { standingForces, type StandingForce } from './standing-forces'

/** The dice that the organizer gives in place of the app's, by `dieKey`. */
export type GivenDice = Record<string, number>

export function dieKey(forceId: string, step: number): string {
  return `${forceId}/${step}`
}

export interface Marcher extends March {
  force: StandingForce
  sideId: string
  judged: JudgedOrder
  /** Where it now stands. */
  regionId: string
}

export class Marching {
  readonly marchers: Marcher[]
  readonly captures: Turn['captures'] = {}
  readonly #round: number

  constructor(
    private readonly campaign: Campaign,
    private readonly given: GivenDice,
  ) {
    this.#round = campaign.rounds.length + 1
    this.marchers = standingForces(campaign).flatMap((force) => this.#setOut(force) ?? [])
    for (let step = 1; this.#takeStep(step); step++);
    for (const marcher of this.marchers) {
      const { path, order, judged } = marcher
      const isRefused = path.length === 0 && order.actionId !== undefined && !judged.action
      if (isRefused || path.length < order.path.length) marcher.halt ??= 'illegal'
    }
  }

  ownerOf(regionId: string): string | undefined {
    return this.captures[regionId] ?? holdingsAfter(this.campaign).get(regionId)
  }

  #setOut(force: StandingForce): Marcher | undefined {
    const { id: forceId, regionId, ownerId } = force
    if (!regionId) return undefined
    const order = orderOf(this.campaign, forceId)
    const judged = judgeOrder(this.campaign, force, order)
    const sideId = sideIdOf(this.campaign, ownerId)
    const marcher = {
      forceId,
      order,
      fromId: regionId,
      path: [],
      rolls: [],
      force,
      sideId,
      judged,
      regionId,
    }
    if (judged.steps.length > 0) this.#roll(marcher, 0, judged.action?.marchOn)
    return marcher
  }

  /** A marcher who fails the roll halts. */
  #roll(marcher: Marcher, step: number, needs = 1): void {
    if (needs === 1) return
    const key = dieKey(marcher.forceId, step)
    const die =
      this.given[key] ?? seededRandom(this.campaign.seed, 'march', this.#round, key).between(1, 6)
    marcher.rolls.push({ step, needs, die })
    if (die < needs) marcher.halt = 'roll'
  }

  /** False once nobody has a step left to take. */
  #takeStep(step: number): boolean {
    const isUnderWay = ({ halt, judged }: Marcher): boolean => !halt && judged.steps.length >= step
    const nextOf = ({ judged }: Marcher): string => present(judged.steps[step - 1]).regionId
    const leaving = this.marchers.filter(isUnderWay)
    for (const marcher of leaving) this.#roll(marcher, step, marcher.judged.steps[step - 1]?.needs)
    this.#meetOnBorders(leaving.filter(isUnderWay), nextOf)
    const moving = leaving.filter(isUnderWay)
    for (const marcher of moving) {
      marcher.regionId = nextOf(marcher)
      marcher.path.push(marcher.regionId)
    }
    const byRegion = groupBy(this.marchers, ({ regionId }) => regionId)
    for (const marcher of moving) {
      const isOpposed = byRegion
        .get(marcher.regionId)
        ?.some(({ sideId }) => sideId !== marcher.sideId)
      if (!isOpposed) this.#capture(marcher)
      else if (marcher.judged.steps.length > step) marcher.halt = 'enemy'
    }
    return leaving.length > 0
  }

  /** Of enemies who would cross one border, a lot says which are caught before they leave. */
  #meetOnBorders(leaving: Marcher[], nextOf: (marcher: Marcher) => string): void {
    for (const [key, crossing] of groupBy(leaving, (it) => borderKey(it.regionId, nextOf(it)))) {
      if (unique(crossing.map(({ regionId }) => regionId)).length < 2) continue
      const fieldId = seededRandom(this.campaign.seed, 'border', this.#round, key).pick(
        key.split('/'),
      )
      const coming = crossing.filter(({ regionId }) => regionId !== fieldId)
      for (const marcher of crossing.filter(({ regionId }) => regionId === fieldId)) {
        if (coming.some(({ sideId }) => sideId !== marcher.sideId)) marcher.halt = 'enemy'
      }
    }
  }

  #capture({ regionId, sideId, force }: Marcher): void {
    const { captures } = nextTurnSettings(this.campaign)
    const ownerId = this.ownerOf(regionId)
    const isTaken = ownerId
      ? captures === 'undefended' && sideIdOf(this.campaign, ownerId) !== sideId
      : captures !== 'never'
    if (isTaken) this.captures[regionId] = force.ownerId
  }
}
