/** A lock file beside a campaign, held for the few milliseconds of one change. */
import { readFile, rm, stat, writeFile } from 'node:fs/promises'
import { hostname, uptime } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { parseJson } from '../../shared/core/json'
import { say } from '../../shared/core/message'
import { faultCode, RefusalError, unlessMissing } from './faults'

const PATIENCE_MS = 10_000
const RETRY_MS = 15
/** A lock names its owner within a moment of appearing, unless that owner died in between. */
const NAMELESS_STALE_MS = 2_000
/** A process on another machine cannot be asked whether it lives. */
const FOREIGN_STALE_MS = 10 * 60_000

const ownerSchema = z.object({ pid: z.int().positive(), host: z.string() })
type Owner = z.infer<typeof ownerSchema>

interface Holder {
  owner: Owner | undefined
  dead: boolean
}

const abandoned = new Set<string>()

export async function withLock<T>(
  path: string,
  work: () => Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  const lock = `${path}.lock`
  await acquire(lock, Date.now() + patienceMs)
  try {
    return await work()
  } finally {
    // The work stands even if its lock cannot be removed: this process will break it next time.
    await rm(lock, { force: true }).catch(() => abandoned.add(lock))
  }
}

async function acquire(lock: string, deadline: number): Promise<void> {
  if (abandoned.has(lock) && (await inspect(lock))?.owner?.pid === process.pid) await rm(lock)
  abandoned.delete(lock)
  while (!(await tryCreate(lock))) {
    const holder = await inspect(lock)
    if (holder?.dead && (await breakLock(lock))) continue
    if (Date.now() >= deadline) {
      const { pid = '?', host = '?' } = holder?.owner ?? {}
      throw new RefusalError(say('disk.locked', { pid: String(pid), host, lock }))
    }
    await sleep(RETRY_MS)
  }
}

async function tryCreate(lock: string): Promise<boolean> {
  try {
    await writeFile(lock, JSON.stringify({ pid: process.pid, host: hostname() }), { flag: 'wx' })
    return true
  } catch (error) {
    if (faultCode(error) === 'EEXIST') return false
    // A full disk can leave the lock created but empty.
    if (faultCode(error) === 'ENOSPC') await rm(lock, { force: true })
    throw error
  }
}

/** Breakers take turns: else one could remove the fresh lock of another who got there first. */
async function breakLock(lock: string): Promise<boolean> {
  const turn = `${lock}.break`
  if (!(await tryCreate(turn))) {
    if ((await inspect(turn))?.dead) await rm(turn, { force: true })
    return false
  }
  try {
    if ((await inspect(lock))?.dead) await rm(lock, { force: true })
    return true
  } finally {
    await rm(turn, { force: true })
  }
}

/** Undefined once the lock is gone. */
async function inspect(lock: string): Promise<Holder | undefined> {
  const text = await unlessMissing(readFile(lock, 'utf8'))
  if (text === undefined) return undefined
  const json = parseJson(text)
  const owner = json.ok ? ownerSchema.safeParse(json.value).data : undefined
  const stats = await unlessMissing(stat(lock))
  if (stats && owner?.host === hostname()) {
    // After a power cut, another program may have the owner's number.
    const isGone =
      !isRunning(owner.pid) || stats.mtimeMs < Date.now() - 1000 * uptime() - FOREIGN_STALE_MS
    // An owner that finished and exited since the read has left the lock to someone else.
    return { owner, dead: isGone && text === (await unlessMissing(readFile(lock, 'utf8'))) }
  }
  const staleAfter = owner ? FOREIGN_STALE_MS : NAMELESS_STALE_MS
  return stats && { owner, dead: Date.now() - stats.mtimeMs > staleAfter }
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0)
    return true
  } catch (error) {
    return faultCode(error) === 'EPERM'
  }
}
