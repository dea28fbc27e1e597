import { plainWords } from '../core/names'

/**
 * The one player whom some texts (a file's name, a list's title) name: in full,
 * or failing that by a word that is theirs alone, such as a first name. With
 * `isSure`, only a first name will do, since "Tomb King army" is not Bob King's.
 */
export function guessOwner(
  texts: string[],
  players: readonly string[],
  { isSure = false } = {},
): string | undefined {
  const words = texts.flatMap((text) => plainWords(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')))
  const found = new Set([...words, ...texts.flatMap(plainWords)])
  const scores = players.map((player) => {
    const own = plainWords(player)
    const hits = own.filter((word) => found.has(word))
    if (own.length > 0 && hits.length === own.length) return 100 + hits.length
    return hits.filter((word) => word.length > 2 && (!isSure || word === own[0])).length
  })
  const best = Math.max(0, ...scores)
  const named = players.filter((_, index) => scores[index] === best)
  return best > 0 && named.length === 1 ? named[0] : undefined
}
