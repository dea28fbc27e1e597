export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length
}

/** 0, 1, … up to but excluding `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index)
}

export function unique<T>(values: readonly T[]): T[] {
  return [...new Set(values)]
}

export function firstDuplicate<T>(values: readonly T[]): T | undefined {
  const seen = new Set<T>()
  return values.find((value) => seen.size === seen.add(value).size)
}

/** The first item with the lowest measure. */
export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let least: { item: T; size: number } | undefined
  for (const item of items) {
    const size = measure(item)
    if (!least || size < least.size) least = { item, size }
  }
  return least?.item
}

/** Groups in order of first appearance. */
export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Without the value if it was there, else with it. */
export function toggled<T>(values: readonly T[], value: T): T[] {
  return values.includes(value) ? values.filter((each) => each !== value) : [...values, value]
}

/** An id for a new line of a table, which none of its lines has. */
export function freshId(kind: string, lines: readonly { id: string }[]): string {
  const numbers = lines.map(({ id }) => Number(/-(\d+)$/.exec(id)?.[1] ?? 0))
  return `${kind}-${Math.max(0, ...numbers) + 1}`
}

export function mapValues<Key, Value>(
  map: ReadonlyMap<Key, Value>,
  change: (value: Value) => Value,
): Map<Key, Value> {
  return new Map([...map].map(([key, value]) => [key, change(value)]))
}
