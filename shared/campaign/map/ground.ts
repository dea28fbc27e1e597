/** The map's terrain and borders after a round: what the drawing proposes, with the organizer's changes. */
import { memoized } from '../../core/memo'
import {
  borderKey,
  type Border,
  type Crossing,
  type GroundChange,
  type Terrain,
} from '../model/ground'
import { crossingNamed, MAP_DEFAULTS, type MapOptions } from '../model/map-options'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { atlasOf, regionsById, type Atlas, type Region } from './regions'

type Edits = Omit<GroundChange, 'round'>

export class Ground {
  /** The neighbours that a stored border has added. */
  readonly #links = new Map<string, string[]>()
  readonly #regions: ReadonlyMap<string, Region>

  constructor(
    private readonly atlas: Atlas | undefined,
    private readonly edits: Edits,
  ) {
    this.#regions = atlas ? regionsById(atlas) : new Map()
    for (const [key, border] of Object.entries(edits.borders)) {
      const [first = '', second = ''] = key.split('/')
      const isApart = this.#regions.get(first)?.neighbourIds.includes(second) === false
      if (!isApart || !this.#regions.has(second) || border === 'closed') continue
      this.#links.set(first, [...(this.#links.get(first) ?? []), second])
      this.#links.set(second, [...(this.#links.get(second) ?? []), first])
    }
  }

  terrainOf(id: string): Terrain {
    return this.edits.terrain[id] ?? this.#regions.get(id)?.terrain ?? 'plain'
  }

  /** Every region that it touches or is linked to, whether or not a force could go there. */
  neighboursOf(id: string): string[] {
    const [drawn = [], linked] = [this.#regions.get(id)?.neighbourIds, this.#links.get(id)]
    return linked ? [...drawn, ...linked] : drawn
  }

  /** Undefined for regions that are not neighbours. */
  borderBetween(firstId: string, secondId: string): Border | undefined {
    const [first, second] = [this.#regions.get(firstId), this.#regions.get(secondId)]
    if (!first || !second || !this.neighboursOf(firstId).includes(secondId)) return undefined
    return (
      this.edits.borders[borderKey(firstId, secondId)] ??
      (this.atlas?.hasRiver(first, second) ? 'river' : 'open')
    )
  }

  /**
   * What a step takes; undefined where none can be made. A road, a pass or a sea lane stands in for
   * the terrain. A river adds its cost to the terrain's, and the harder of their rolls is made.
   */
  crossing(fromId: string, toId: string, options: MapOptions): Crossing | undefined {
    const [border, terrain] = [this.borderBetween(fromId, toId), this.terrainOf(toId)]
    if (!border || border === 'closed') return undefined
    if (border === 'seaLane') return crossingNamed(options, border)
    if (terrain === 'sea') return undefined
    if (border === 'road' || border === 'pass') return crossingNamed(options, border)
    const land = crossingNamed(options, terrain)
    if (border === 'open') return land
    const river = crossingNamed(options, border)
    return {
      cost: land.cost + river.cost,
      needs: Math.max(land.needs ?? 0, river.needs ?? 0) || undefined,
    }
  }

  /** The neighbours to which a force could step. */
  waysOutOf(id: string): string[] {
    return this.neighboursOf(id).filter((next) => this.crossing(id, next, MAP_DEFAULTS))
  }

  /** How many steps each region is from the nearest of some, as far as `most`. The nearest come first. */
  stepsFrom(
    starts: string[],
    most = Infinity,
    next = (id: string): string[] => this.neighboursOf(id),
  ): Map<string, number> {
    const steps = new Map(starts.map((id) => [id, 0]))
    for (const [id, count] of steps) {
      if (count >= most) break
      for (const other of next(id)) if (!steps.has(other)) steps.set(other, count + 1)
    }
    return steps
  }
}

const NO_CHANGES: GroundChange[] = []
const editsByCount = memoized<GroundChange[], Edits[]>(() => [])

function editsAfter({ ground = NO_CHANGES }: Campaign, round: number): Edits {
  const changes = ground.filter((change) => change.round <= round)
  const merged = <Field extends keyof Edits>(field: Field): Edits[Field] =>
    Object.assign({}, ...changes.map((change) => change[field])) as Edits[Field]
  return (editsByCount(ground)[changes.length] ??= {
    terrain: merged('terrain'),
    values: merged('values'),
    borders: merged('borders'),
  })
}

const groundsOf = memoized((atlas: Atlas) => memoized((edits: Edits) => new Ground(atlas, edits)))

/** A round's marches and retreats go by the ground after the round before. */
export function groundAfter(campaign: Campaign, round = campaign.rounds.length): Ground {
  const [atlas, edits] = [atlasOf(campaign, round), editsAfter(campaign, round)]
  return atlas ? groundsOf(atlas)(edits) : new Ground(atlas, edits)
}

/** Gives each region's own value after a round, before anything is built on it. */
export function regionValues(
  campaign: Campaign,
  round = campaign.rounds.length,
): (id: string) => number {
  const { values } = editsAfter(campaign, round)
  const { regionValue } = settingsAt(campaign, Math.max(round, 1))
  return (id) => values[id] ?? regionValue
}
