import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

/** As Dropbox, Nextcloud, Syncthing and Google Drive mark the copy that they could not reconcile. */
const MARKED = /confli[ck]?t|konflikt|\(\d+\)/i

/** The files beside a campaign that a synced folder may have made of it. */
export async function conflictedCopiesOf(path: string): Promise<string[]> {
  const own = basename(path)
  const stem = own.replace(/(\.bivouac)?(\.json)?$/, '')
  const names = await readdir(dirname(path)).catch(() => [])
  return names
    .filter(
      (name) =>
        name !== own &&
        name.startsWith(stem) &&
        /\.(json|bivouac)$/.test(name) &&
        MARKED.test(name.slice(stem.length)),
    )
    .map((name) => join(dirname(path), name))
}
