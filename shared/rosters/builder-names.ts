/**
 * What Old World Builder, by Nico Thiebes (CC BY 4.0), calls its factions, units and mounts in each
 * of its languages. `scripts/builder-names.js` writes the data.
 */
import { groupBy, unique } from '../core/lists'
import { memoizedText } from '../core/memo'
import { plainWords } from '../core/names'
import NAMES from './builder-names.json' with { type: 'json' }

/** Whole names match, whatever the case, accents, plural, punctuation, spacing or tag. */
export const matchKey = memoizedText((name) =>
  plainWords(name.replace(/\{[^{}]*\}/g, '').replace(/['’]s\b/gi, 's'))
    .filter((word) => !['the', 'and', 'et'].includes(word))
    .map(singular)
    .join(''),
)

/** Not a true singular, but the same for both numbers: harpy and harpies, wolf and wolves. */
function singular(word: string): string {
  return word
    .replace(/(ies?|y)$/, 'i')
    .replace(/ves$/, 'f')
    .replace(/men$/, 'man')
    .replace(/[sx]$/, '')
}

interface Entry {
  /** A mount belongs to no one faction. */
  factionId?: string
  keys: string[]
}

const keysOf = (names: string): string[] => names.split('|').map(matchKey)
let entriesByKey: Map<string, { entry: Entry }[]> | undefined

/** The table is built on first use, which keeps it out of the launch. */
function entriesCalled(name: string): Entry[] {
  entriesByKey ??= groupBy(
    [
      ...NAMES.factions.flatMap(({ id, units }) =>
        units.map((names) => ({ factionId: id, keys: keysOf(names) })),
      ),
      ...NAMES.mounts.map((names) => ({ keys: keysOf(names) })),
    ].flatMap((entry) => entry.keys.map((key) => ({ key, entry }))),
    ({ key }) => key,
  )
  return entriesByKey.get(matchKey(name))?.map(({ entry }) => entry) ?? []
}

/** The keys of a name, and of what that unit or mount is called in the other languages. */
export function keysInEveryLanguage(name: string, factionId: string): string[] {
  const entries = entriesCalled(name).filter((it) => (it.factionId ?? factionId) === factionId)
  return [matchKey(name), ...entries.flatMap(({ keys }) => keys)]
}

export function isBuilderName(name: string): boolean {
  return entriesCalled(name).length > 0
}

export function isBuilderMount(name: string): boolean {
  return entriesCalled(name).some(({ factionId }) => !factionId)
}

/** The ids of the factions that have a unit of this name. */
export function factionsFielding(name: string): string[] {
  return unique(entriesCalled(name).flatMap(({ factionId }) => factionId ?? []))
}

export const builderFactionId = memoizedText((name) => {
  const key = matchKey(name)
  return NAMES.factions.find(({ id, names }) => keysOf(`${id}|${names}`).includes(key))?.id ?? ''
})
