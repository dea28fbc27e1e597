/** Most things in a battle come by two, in the order of its sides. */
export type Pair<T> = [T, T]
export const SIDES = [0, 1] as const
export type SideIndex = (typeof SIDES)[number]

export function opposite(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0
}

export function bySide<T>(valueOf: (side: SideIndex) => T): Pair<T> {
  return [valueOf(0), valueOf(1)]
}

/** The side with the higher figure, or null if they are equal. */
export function higherSide([first, second]: Pair<number>): SideIndex | null {
  if (first === second) return null
  return first > second ? 0 : 1
}
