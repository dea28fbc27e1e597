/**
 * Joins two sequences of keys, and keeps the order of each. `compare` settles what neither says,
 * so the outcome is the same whichever sequence is given first.
 */
export function interleave(
  first: string[],
  second: string[],
  compare: (a: string, b: string) => number,
): string[] {
  const [inFirst, inSecond] = [new Set(first), new Set(second)]
  const joined = new Set<string>()
  let [atFirst, atSecond] = [0, 0]
  while (atFirst < first.length || atSecond < second.length) {
    const [a, b] = [first[atFirst], second[atSecond]]
    if (a !== undefined && joined.has(a)) atFirst += 1
    else if (b !== undefined && joined.has(b)) atSecond += 1
    else if (a === undefined || b === undefined || a === b) joined.add(a ?? b ?? '')
    // What one sequence alone has comes before what they share, as it does in that sequence.
    else joined.add((Number(inSecond.has(a)) - Number(inFirst.has(b)) || compare(a, b)) < 0 ? a : b)
  }
  return [...joined]
}

export function compareTexts(a: string, b: string): number {
  return Number(a > b) - Number(a < b)
}
