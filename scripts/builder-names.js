/**
 * Rewrites `shared/rosters/builder-names.json` from a checkout of Old World Builder (CC BY 4.0):
 * `node scripts/builder-names.js FOLDER`. It takes names alone, with no cost, profile or rule.
 */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const SECTIONS = ['characters', 'core', 'special', 'rare', 'mercenaries', 'allies']
const [folder = '.'] = process.argv.slice(2)

/** @typedef {{ id: string, name_en: string, army?: string, mounts?: Entry[] }} Entry */

/** @param {string} path @returns {Record<string, Entry[] | undefined>} */
function read(path) {
  /** @type {unknown} */
  const json = JSON.parse(readFileSync(join(folder, path), 'utf8'))
  return /** @type {Record<string, Entry[]>} */ (json)
}

/** An entry's names, English first, on one line. @param {Entry} entry */
function namesOf(entry) {
  const names = [
    entry.name_en,
    ...Object.entries(entry).flatMap(([key, name]) =>
      key.startsWith('name_') && typeof name === 'string' ? name : [],
    ),
  ]
  const tidy = names.map((name) =>
    name
      .replace(/\{[^{}]*\}|\*/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  )
  return [...new Set(tidy.filter(Boolean))].join('|')
}

const { armies = [] } = read('src/assets/the-old-world.json')
/** @type {Map<string, Set<string>>} */
const units = new Map(armies.map(({ id }) => [id, new Set()]))
/** @type {Set<string>} */
const mounts = new Set()
for (const { id } of armies) {
  const army = read(`public/games/the-old-world/${id}.json`)
  for (const unit of SECTIONS.flatMap((section) => army[section] ?? [])) {
    const fielded = units.get(unit.army ?? id) ?? units.get(id)
    fielded?.add(namesOf(unit))
    for (const mount of unit.mounts ?? []) {
      if (!/^on foot/i.test(mount.name_en)) mounts.add(namesOf(mount))
    }
  }
}

const factions = armies.map((army) => ({
  id: army.id,
  names: namesOf(army),
  units: [...(units.get(army.id) ?? [])].sort(),
}))
const target = new URL('../shared/rosters/builder-names.json', import.meta.url)
writeFileSync(target, `${JSON.stringify({ factions, mounts: [...mounts].sort() }, null, 2)}\n`)
