import { readlink, realpath } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'

const MOST_LINKS = 40

/**
 * The path of the file itself. `realpath` alone fails where a link's file is gone, which is when
 * its backups are wanted, and on some of Windows's network drives.
 */
export async function followLinks(path: string, linksLeft = MOST_LINKS): Promise<string> {
  const real = await realpath(path).catch(() => undefined)
  if (real) return real
  const target = linksLeft > 0 && (await readlink(path).catch(() => undefined))
  return target ? followLinks(resolve(dirname(path), target), linksLeft - 1) : resolve(path)
}
