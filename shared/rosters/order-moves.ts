/** Where a unit or a command can go in an order of battle, by a key or by a drop. */
import { present } from '../core/result'
import { branchesOf, canHold, treeOf, type Branch, type Level, type Order } from './order-of-battle'

/** Under a command (null: the army), before one of the same kind (null: after them all). */
export interface Place {
  parentId: string | null
  beforeId: string | null
}

export type Way = 'up' | 'down' | 'previousCommand' | 'nextCommand'

type Kind = 'leaders' | 'troops' | Level

const idOf = (branch: Branch): string | null => branch.echelon?.id ?? null
const isUnit = (kind: Kind): kind is 'leaders' | 'troops' => kind === 'leaders' || kind === 'troops'

function childrenOf(branch: Branch, kind: Kind): string[] {
  if (isUnit(kind)) return branch[kind].map(({ id }) => id)
  return branch.branches.map(({ echelon }) => present(echelon).id)
}

function locate(tree: Branch, id: string): { kind: Kind; home: Branch } | undefined {
  for (const home of branchesOf(tree)) {
    const level = home.branches.find((branch) => idOf(branch) === id)?.echelon?.level
    const kind =
      level ?? (['leaders', 'troops'] as const).find((it) => childrenOf(home, it).includes(id))
    if (kind) return { kind, home }
  }
  return undefined
}

/** Every place open to one of this kind, in reading order. */
function placesIn(branch: Branch, kind: Kind): Place[] {
  const before = (beforeId: string | null): Place => ({ parentId: idOf(branch), beforeId })
  if (isUnit(kind)) {
    const own = [...childrenOf(branch, kind), null].map(before)
    return [...own, ...branch.branches.flatMap((each) => placesIn(each, kind))]
  }
  if (!canHold(branch.echelon, kind)) return []
  return [
    ...branch.branches.flatMap((each) => [before(idOf(each)), ...placesIn(each, kind)]),
    before(null),
  ]
}

/** The next place in one direction, or undefined at either end of the order. */
export function placeToward(order: Order, id: string, way: Way): Place | undefined {
  const tree = treeOf(order)
  const found = locate(tree, id)
  if (!found) return undefined
  const siblings = childrenOf(found.home, found.kind)
  const here = { parentId: idOf(found.home), beforeId: siblings[siblings.indexOf(id) + 1] ?? null }
  const places = placesIn(tree, found.kind).filter(({ beforeId }) => beforeId !== id)
  const at = places.findIndex(
    ({ parentId, beforeId }) => parentId === here.parentId && beforeId === here.beforeId,
  )
  const isForward = way === 'down' || way === 'nextCommand'
  const ahead = isForward ? places.slice(at + 1) : places.slice(0, at).reverse()
  if (way === 'up' || way === 'down') return ahead[0]
  return ahead.find(({ parentId }) => parentId !== here.parentId)
}

/** Where a drop on a row leads: into a command that can hold it, else just before that row. */
export function placeOn(order: Order, id: string, targetId: string | null): Place | undefined {
  const tree = treeOf(order)
  const moved = locate(tree, id)
  if (!moved || id === targetId) return undefined
  const command = branchesOf(tree).find((branch) => idOf(branch) === targetId)
  if (command && (isUnit(moved.kind) || canHold(command.echelon, moved.kind))) {
    return { parentId: targetId, beforeId: null }
  }
  const target = locate(tree, targetId ?? '')
  if (!target) return undefined
  const parentId = idOf(target.home)
  if (isUnit(moved.kind)) {
    return { parentId, beforeId: target.kind === moved.kind ? targetId : null }
  }
  const fitsBeside = command && canHold(target.home.echelon, moved.kind)
  return fitsBeside ? { parentId, beforeId: targetId } : placeOn(order, id, parentId)
}
