/**
 * How a campaign is cut into the parts that two copies can change apart. A part's key is its path, as
 * in `rounds/3/battles/battle-52`. A battle with its log is one part, and so is a version of a list.
 */
import { isRecord, isSameJson } from '../../core/json'
import { unique } from '../../core/lists'

/** A value that has no shape is one part. */
export interface Shape {
  /** For a list, what tells an item from the others. */
  keyOf?: (item: unknown, at: number) => string
  fields?: Record<string, Shape>
  /** The shape of any other member. */
  each?: Shape
}

const FIELD_BY_FIELD: Shape = {}
const SET: Shape = { keyOf: String }

function listBy(field: string, each?: Shape): Shape {
  return { keyOf: (item) => String(fieldOf(item, field)), each }
}

const BY_ID = listBy('id')
const SETTINGS: Shape = {
  fields: { rules: FIELD_BY_FIELD, tables: FIELD_BY_FIELD, trackTerms: FIELD_BY_FIELD },
}
const ROUND: Shape = {
  fields: { battles: BY_ID, byes: SET, absent: SET, unpaired: SET, rests: SET },
}

export const CAMPAIGN_SHAPE: Shape = {
  fields: {
    settings: listBy('fromRound', { fields: { values: SETTINGS } }),
    players: listBy('id', FIELD_BY_FIELD),
    armies: { each: { fields: { rosters: BY_ID, retired: SET } } },
    rounds: { keyOf: (_, at) => String(at + 1), each: ROUND },
    calendar: listBy('round', FIELD_BY_FIELD),
    armyChanges: listBy('armyId'),
    ground: listBy('round'),
    orders: FIELD_BY_FIELD,
    ...{ ruleSets: SET, letStand: SET },
    ...{ teams: BY_ID, rolls: BY_ID, adjustments: BY_ID, tracks: BY_ID, actions: BY_ID },
    ...{ territories: BY_ID, forces: BY_ID, scenarios: BY_ID, quickBattles: BY_ID, layouts: BY_ID },
  },
}

/** It ends the key of a part that a change has added. */
export const ADDED = '/+'

export function fieldOf(value: unknown, field: string): unknown {
  return isRecord(value) ? value[field] : undefined
}

export function shapeOfMember({ fields, each }: Shape, key: string): Shape | undefined {
  return fields && Object.hasOwn(fields, key) ? fields[key] : each
}

export function membersOf(value: unknown, { keyOf }: Shape): Map<string, unknown> {
  if (!keyOf || !Array.isArray(value)) return new Map(Object.entries(value as object))
  const members = new Map<string, unknown>()
  for (const [at, item] of (value as unknown[]).entries()) {
    let key = keyOf(item, at)
    while (members.has(key)) key += '/again'
    members.set(key, item)
  }
  return members
}

/** Whether two values are states of one thing. A round that was paired anew is another thing. */
export function haveSameParts(first: unknown, second: unknown, shape?: Shape): shape is Shape {
  const areThere = [first, second].every((value) => typeof value === 'object' && value !== null)
  return shape !== undefined && areThere && fieldOf(first, 'id') === fieldOf(second, 'id')
}

/** The keys of the parts that differ. What the two campaigns share costs nothing. */
export function changedParts(
  before: unknown,
  after: unknown,
  shape: Shape | undefined,
  path: string[] = [],
): string[] {
  if (before === after) return []
  if (!haveSameParts(before, after, shape)) {
    return isSameJson(before, after) ? [] : [path.join('/') + (before === undefined ? ADDED : '')]
  }
  const [was, is] = [membersOf(before, shape), membersOf(after, shape)]
  return unique([...was.keys(), ...is.keys()]).flatMap((key) =>
    was.get(key) === is.get(key) || key === 'lastId'
      ? []
      : changedParts(was.get(key), is.get(key), shapeOfMember(shape, key), [...path, key]),
  )
}
