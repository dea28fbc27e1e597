/** `npm run bench [GROUP…]`: each row beside its peer or floor, in one run. Exits 1 if a target is missed. */
import { cpus } from 'node:os'
import { bivouacJson } from '../support/cli'
import { makeFolder } from '../support/folders'

/** Each is loaded in its turn: with Playwright in the process, the engine's rows take twice as long. */
const GROUPS = {
  engine: async () => (await import('./engine')).engineRows,
  fold: async () => (await import('./fold')).foldRows,
  pairing: async () => (await import('./pairing')).pairingRows,
  growth: async () => (await import('./growth')).growthRows,
  map: async () => (await import('./map')).mapRows,
  merge: async () => (await import('./merge')).mergeRows,
  lists: async () => (await import('./lists')).listRows,
  phones: async () => (await import('./phones')).phoneRows,
  window: async () => (await import('./window')).windowRows,
  paper: async () => (await import('./paper')).paperRows,
  scale: async () => (await import('./paper')).scaleRows,
}
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS)

const folder = makeFolder()
const made = new Set()

/** Eight rounds played, with rosters, the aftermath and a map. */
function campaignOf(players) {
  const path = folder.at(`${players}.bivouac.json`)
  if (!made.has(players)) bivouacJson('sample', path, '--players', players, '--rounds', 8)
  made.add(players)
  return path
}

const rows = []
try {
  for (const group of asked) {
    const measure = await GROUPS[group]()
    rows.push(...(await measure({ folder, campaignOf })))
  }
} finally {
  folder.remove()
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
console.table(rows, ['work', 'ours', 'beside', 'ratio', 'target', 'met'])
if (rows.some(({ met }) => met === false)) process.exitCode = 1
