/** Who sees whom among area terrain, and who is protected by it. */
import { range, sum, unique } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { present } from '../../core/result'
import { baseOf, type Board, type Model } from '../../table/board'
import { Corridor } from '../../table/corridor'
import { clearance, gapBetweenDiscs, shapeOf } from '../../table/geometry'
import type { Disc, Point, Segment, Shape } from '../../table/geometry'
import { isTall, terrainAmong, type Piece } from '../../table/pieces'
import { clearLine } from '../../table/sight'
import { coverFrom, type Answers, type Cover } from './questions'

/** Within this of an outline a base touches the piece; overlapping by more, it is inside. */
const TOUCH_MM = 0.5
export const HALF_RANGE_MM = 76.2

export interface Area {
  outline: Point[]
  tall: boolean
  cover: Piece['cover']
}

export interface Attack {
  terrain: Area[]
  /** The leader first. */
  attackers: Model[]
  defenders: Model[]
}

export interface Protection {
  because: 'inside' | 'hidden' | 'behind'
  pieces: number[]
}

/** Models and pieces are given by their indexes. An attack that is not possible has no shooters. */
export interface Ruling {
  possible: boolean
  shooters: number[]
  visible: number[]
  protected: number[]
  cover: Cover
  maxWounds: number
  answers: Answers
  /** By defender. */
  protections: (Protection | undefined)[]
  /** A clear line for each model that has one, or is seen by one. */
  lines: Segment[]
  /** The pieces that some line from the leader to a defender crosses. */
  inTheWay: number[]
  /** The pieces that the leader is inside, and so sees through. */
  ignored: number[]
}

interface Obstacle extends Area, Shape {
  index: number
}

/** A model among the pieces. */
class Stand {
  readonly base: Disc
  readonly inside: Obstacle[]

  constructor(model: Model, obstacles: Obstacle[]) {
    this.base = baseOf(model)
    this.inside = obstacles.filter((it) => this.#gapTo(it, -TOUCH_MM) < -TOUCH_MM)
  }

  isWithin(range: number, obstacle: Obstacle): boolean {
    return this.#gapTo(obstacle, range) <= range
  }

  /** Infinity for a piece that is plainly further off than `range`. */
  #gapTo({ edges, around }: Obstacle, range: number): number {
    const least = gapBetweenDiscs(around, this.base)
    return least > range + 1 ? Infinity : withoutNoise(clearance(edges, this.base))
  }
}

interface Sighting {
  crossed: Obstacle[]
  line: Segment | undefined
}

function look(from: Stand, to: Stand, obstacles: Obstacle[]): Sighting {
  const corridor = new Corridor(from.base, to.base)
  const crossed = obstacles.filter(
    (it) => corridor.meets(it) && !from.inside.includes(it) && !to.inside.includes(it),
  )
  const blocking = crossed.filter(({ tall }) => tall)
  return { crossed, line: clearLine(from.base, to.base, blocking) }
}

function protectionOf(
  defender: Stand,
  leader: Stand,
  { crossed, line }: Sighting,
): Protection | undefined {
  const hiding = line ? [] : crossed.filter(({ tall }) => tall)
  const sheltering = crossed.filter(
    (it) => defender.isWithin(HALF_RANGE_MM, it) && !leader.isWithin(TOUCH_MM, it),
  )
  const pieces = indexesOf(unique([...defender.inside, ...hiding, ...sheltering]))
  if (defender.inside.length > 0) return { because: 'inside', pieces }
  if (!line) return { because: 'hidden', pieces }
  return pieces.length > 0 ? { because: 'behind', pieces } : undefined
}

const indexesOf = (obstacles: Obstacle[]): number[] => obstacles.map(({ index }) => index)

function indexesWhere(items: unknown[]): number[] {
  return range(items.length).filter((index) => items[index] !== undefined)
}

/** Each attacker's first clear line, and each defender's. Most pairs then need no look. */
function firstLines(
  [attackers, defenders]: [Stand[], Stand[]],
  fromLeader: Sighting[],
  obstacles: Obstacle[],
): Record<'out' | 'in', (Segment | undefined)[]> {
  const tall = obstacles.filter((it) => it.tall)
  const incoming = fromLeader.map(({ line }) => line)
  const outgoing = [incoming.find(Boolean)]
  for (const attacker of attackers.slice(1)) {
    let own: Segment | undefined
    for (const [index, defender] of defenders.entries()) {
      if (own && incoming[index]) continue
      const { line } = look(attacker, defender, tall)
      own ??= line
      incoming[index] ??= line
    }
    outgoing.push(own)
  }
  return { out: outgoing, in: incoming }
}

export function ruleOn(attack: Attack): Ruling {
  const obstacles = attack.terrain.map(({ outline, tall, cover }, index) => ({
    tall,
    cover,
    index,
    ...shapeOf(outline),
  }))
  const attackers = attack.attackers.map((model) => new Stand(model, obstacles))
  const defenders = attack.defenders.map((model) => new Stand(model, obstacles))
  const leader = present(attackers[0])
  const sightings = defenders.map((defender) => look(leader, defender, obstacles))

  const possible = sightings.some(({ line }) => line)
  const lines = possible
    ? firstLines([attackers, defenders], sightings, obstacles)
    : { out: [], in: [] }
  const protections = (possible ? defenders : []).map((defender, index) =>
    protectionOf(defender, leader, present(sightings[index])),
  )
  const [shooters, visible] = [indexesWhere(lines.out), indexesWhere(lines.in)]
  const sheltered = indexesWhere(protections)
  const protectors = protections.flatMap((protection) => protection?.pieces ?? [])
  const answers = {
    leaderSees: possible,
    othersSee: shooters.length === attackers.length,
    allVisible: visible.length === defenders.length,
    leaderInside: leader.inside.length > 0,
    leaderTouches: obstacles.some((it) => leader.isWithin(TOUCH_MM, it)),
    halfProtected: sheltered.length * 2 >= defenders.length,
    heavy: protectors.some((index) => obstacles[index]?.cover === 'heavy'),
  }
  return {
    possible,
    shooters,
    visible,
    protected: sheltered,
    cover: coverFrom(answers),
    maxWounds: sum(visible.map((index) => attack.defenders[index]?.wounds ?? 0)),
    answers,
    protections,
    lines: unique([...lines.out, ...lines.in]).filter((line) => line !== undefined),
    inTheWay: indexesOf(unique(sightings.flatMap(({ crossed }) => crossed))),
    ignored: indexesOf(leader.inside),
  }
}

/** Undefined until both units are placed. */
export function ruleOnBoard({ pieces, attackers, defenders }: Board): Ruling | undefined {
  if (!attackers || !defenders) return undefined
  const terrain = terrainAmong(pieces).map((piece) => ({ ...piece, tall: isTall(piece) }))
  return ruleOn({ terrain, attackers: attackers.models, defenders: defenders.models })
}
