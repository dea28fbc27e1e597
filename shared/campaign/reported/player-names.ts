/** Matches the names that people type to the players, whatever their case and accents. */
import { groupBy } from '../../core/lists'
import { memoized } from '../../core/memo'
import { nameKey, plainText, plainWords } from '../../core/names'
import type { Player } from '../model/schema'

/** By each whole name, and by each run of words that starts or ends one. */
const indexOf = memoized((players: Player[]) => {
  const byKey = (keysOf: (words: string[]) => string[][]): Map<string, { player: Player }[]> =>
    groupBy(
      players.flatMap((player) =>
        keysOf(plainWords(player.name)).map((words) => ({ key: words.join(' '), player })),
      ),
      ({ key }) => key,
    )
  const partsOf = (words: string[]): string[][] =>
    words
      .slice(1)
      .flatMap((next, at) => [
        words.slice(0, at + 1),
        words.slice(at + 1),
        [...words.slice(0, at + 1), next.charAt(0)],
      ])
      .filter(
        (part) =>
          /\p{L}{2}/u.test(part[0] ?? '') && !/^(the|les?|la|de|du|of|von)$/.test(part.join(' ')),
      )
  return { whole: byKey((words) => [words]), parts: byKey(partsOf) }
})

/** Every player whom a name could mean. "Ann" is Ann if there is one, and else any Ann Somebody. */
export function playersCalled(players: Player[], typed: string): Player[] {
  const { whole, parts } = indexOf(players)
  const key = plainText(typed)
  const found = [...new Set((whole.get(key) ?? parts.get(key) ?? []).map(({ player }) => player))]
  // Whoever types the accents of one of two names means that one; whoever types none may mean either.
  const exact =
    nameKey(typed) === key ? [] : found.filter(({ name }) => nameKey(name) === nameKey(typed))
  return exact.length === 1 ? exact : found
}
