/** The parts in which two copies differ, who touched each, and the campaign that a choice of sides gives. */
import { isSameJson } from '../../core/json'
import { groupBy } from '../../core/lists'
import { bySide, type Pair, type SideIndex } from '../../core/pair'
import type { Stamp } from '../file/lineage'
import {
  ADDED,
  CAMPAIGN_SHAPE,
  haveSameParts,
  membersOf,
  shapeOfMember,
  type Shape,
} from '../file/parts'
import { numberIn } from '../model/ids'
import type { Battle, Campaign } from '../model/schema'
import type { AlignedCopy } from './align'
import { compareTexts, interleave } from './interleave'

export interface Difference {
  key: string
  path: string[]
  /** Undefined for the copy that lacks the part. */
  values: Pair<unknown>
  /** The copy that alone touched it. Undefined if both did, or if neither is known to have. */
  changedBy?: SideIndex
  /** Whether each copy has added the part since they parted. */
  isAdded: Pair<boolean>
}

/** What a copy's own changes have touched. */
class Touches {
  readonly #keys: Set<string>
  /** Those keys, and the keys of all that holds them. */
  readonly #within = new Set<string>()

  constructor(stamps: Stamp[]) {
    // A change that was made and then undone has left nothing to argue over.
    const lasting = [...groupBy(stamps, ({ id, toggles }) => toggles ?? id).values()].filter(
      ({ length }) => length % 2 === 1,
    )
    this.#keys = new Set(lasting.flat().flatMap(({ touched }) => touched))
    for (const key of this.#keys) {
      for (const holder of keysDownTo(key.split('/'))) this.#within.add(holder)
    }
  }

  hasAdded(path: string[]): boolean {
    return keysDownTo(path).some((key) => this.#keys.has(key + ADDED))
  }

  /** A copy that changed the part itself outweighs one that only added its holder, such as a battle's round. */
  weightOn(path: string[], value: unknown): number {
    if (this.#within.has(path.join('/'))) return 2
    const cameWithItsHolder =
      keysDownTo(path).some((key) => this.#keys.has(key)) || this.hasAdded(path)
    return Number(value !== undefined && cameWithItsHolder)
  }
}

function keysDownTo(path: string[]): string[] {
  return path.map((_, at) => path.slice(0, at + 1).join('/'))
}

export function differencesBetween(copies: Pair<AlignedCopy>): Difference[] {
  const touches = bySide((side) => new Touches(copies[side].own))
  function walk(values: Pair<unknown>, shape: Shape | undefined, path: string[]): Difference[] {
    if (haveSameParts(values[0], values[1], shape)) {
      return membersInOrder(values, shape).flatMap(([key, pair]) =>
        walk(pair, shapeOfMember(shape, key), [...path, key]),
      )
    }
    if (isSameJson(...values)) return []
    const [ours, theirs] = bySide((side) => touches[side].weightOn(path, values[side]))
    const changedBy = ours === theirs ? fullerOfOneBattle(path, values) : ours > theirs ? 0 : 1
    return [
      {
        key: path.join('/'),
        path,
        values,
        changedBy,
        isAdded: bySide((side) => touches[side].hasAdded(path)),
      },
    ]
  }
  return walk([copies[0].campaign, copies[1].campaign], CAMPAIGN_SHAPE, [])
}

/** One result entered in both copies is no conflict, though only one has dated it or their numbers differ. */
function fullerOfOneBattle(path: string[], values: Pair<unknown>): SideIndex | undefined {
  if (path.at(-2) !== 'battles' || values.includes(undefined)) return undefined
  const [ours, theirs] = values as Pair<Battle>
  const gist = (battle: Battle): Battle => ({
    ...battle,
    table: 0,
    entered: 0,
    date: battle.date ?? ours.date ?? theirs.date,
  })
  if (!isSameJson(gist(ours), gist(theirs))) return undefined
  const lead =
    compareTexts(ours.date ?? '', theirs.date ?? '') ||
    ours.table - theirs.table ||
    (ours.entered ?? 0) - (theirs.entered ?? 0)
  return lead > 0 ? 0 : 1
}

function membersInOrder(values: Pair<unknown>, shape: Shape): [string, Pair<unknown>][] {
  const [ours, theirs] = bySide((side) => membersOf(values[side], shape))
  const keys = interleave(
    [...ours.keys()],
    [...theirs.keys()],
    (a, b) => numberIn(a) - numberIn(b) || compareTexts(a, b),
  )
  return keys.map((key) => [key, [ours.get(key), theirs.get(key)]])
}

/** Our campaign, with the other copy's value for each of the `taken` parts. */
export function withPartsTaken(campaigns: Pair<Campaign>, taken: Difference[]): Campaign {
  const keys = new Set(taken.map(({ key }) => key))
  const holders = new Set(taken.flatMap(({ path }) => ['', ...keysDownTo(path)]))
  function build(values: Pair<unknown>, shape: Shape | undefined, path: string[]): unknown {
    const key = path.join('/')
    if (keys.has(key)) return values[1]
    if (!shape || !holders.has(key)) return values[0]
    const members = membersInOrder(values, shape)
      .map(([name, pair]): [string, unknown] => [
        name,
        build(pair, shapeOfMember(shape, name), [...path, name]),
      ])
      .filter(([, member]) => member !== undefined)
    return shape.keyOf ? members.map(([, member]) => member) : Object.fromEntries(members)
  }
  return build(campaigns, CAMPAIGN_SHAPE, []) as Campaign
}
