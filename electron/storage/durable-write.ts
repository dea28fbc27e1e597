import { randomBytes } from 'node:crypto'
import { access, constants, open, readdir, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { say } from '../../shared/core/message'
import { RefusalError, unlessMissing } from './faults'
import { followLinks } from './follow-links'
import { whenNotHeld } from './held-files'

const TEMP_SUFFIX = /^\.[0-9a-f]{12}\.tmp$/

/**
 * Replaces a file so that, whatever stops the program, it holds the old content
 * or the new: write aside, flush, rename, flush the folder. A link stays a link
 * and the file keeps its mode. The packages that promise this report success on
 * a full disk, or do not flush.
 */
export async function writeDurably(
  path: string,
  content: string | Uint8Array,
  modeIfNew?: number,
): Promise<void> {
  const target = await followLinks(path)
  const mode = (await writableMode(target)) ?? modeIfNew
  const temp = join(dirname(target), `.${basename(target)}.${randomBytes(6).toString('hex')}.tmp`)
  try {
    await writeAndFlush(temp, content, mode)
    await whenNotHeld(() => rename(temp, target))
  } catch (error) {
    await rm(temp, { force: true }).catch(() => undefined)
    throw error
  }
  await flushFolder(dirname(target))
}

/** Removes what killed writers left beside a file. The caller must hold its lock. */
export async function sweepTempFiles(path: string): Promise<void> {
  const prefix = `.${basename(path)}`
  const leftovers = (await readdir(dirname(path))).filter(
    (name) => name.startsWith(prefix) && TEMP_SUFFIX.test(name.slice(prefix.length)),
  )
  await Promise.all(leftovers.map((name) => rm(join(dirname(path), name), { force: true })))
}

/** A rename would replace a read-only file without asking, and root may write anything. */
async function writableMode(path: string): Promise<number | undefined> {
  const stats = await unlessMissing(stat(path))
  if (!stats) return undefined
  if (!stats.isFile()) throw new RefusalError(say('disk.isAFolder'))
  if ((stats.mode & 0o222) === 0) throw new RefusalError(say('disk.readOnly'))
  await access(path, constants.W_OK)
  return stats.mode & 0o777
}

async function writeAndFlush(
  path: string,
  content: string | Uint8Array,
  mode: number | undefined,
): Promise<void> {
  const file = await open(path, 'wx', mode)
  try {
    // The umask trims the mode given to `open`. A USB stick may have no modes at all.
    if (mode !== undefined) await file.chmod(mode).catch(() => undefined)
    await file.writeFile(content)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** Windows and some network drives cannot flush a folder; the rename stands all the same. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, 'r').catch(() => undefined)
  await folder?.sync().catch(() => undefined)
  await folder?.close()
}
