/** A lock file beside a campaign, held for the few milliseconds of one change. */
import { readFile, rm, stat, writeFile } from 'node:fs/promises'
import { hostname, uptime } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { parseJson } from '../../shared/core/json'
import { say } from '../../shared/core/message'
import { faultCode, RefusalError, unlessMissing } from './faults'
import { whenNotHeld } from './held-files'
import { machineId } from './machine-id'

const PATIENCE_MS = 10_000
const RETRY_MS = 15
/** A lock names its owner within a moment of appearing, unless that owner died in between. */
const NAMELESS_STALE_MS = 2_000
/** A process on another machine cannot be asked whether it lives. */
const FOREIGN_STALE_MS = 10 * 60_000
/** A lock dated in the future has no known age, so it is watched for this long instead. */
const UNDATED_STALE_MS = 5_000

const ownerSchema = z.object({
  pid: z.int().positive(),
  host: z.string(),
  machine: z.string().optional(),
})
type Owner = z.infer<typeof ownerSchema>

interface Holder {
  owner: Owner | undefined
  dead: boolean
}

const abandoned = new Set<string>()
/** For each lock dated in the future, that date and when this process first saw it. */
const sightings = new Map<string, { dated: number; seenAt: number }>()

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
    await remove(lock).catch(() => abandoned.add(lock))
  }
}

async function acquire(lock: string, deadline: number): Promise<void> {
  if (abandoned.has(lock) && (await inspect(lock))?.owner?.pid === process.pid) await remove(lock)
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
    const owner: Owner = { pid: process.pid, host: hostname(), machine: machineId() }
    await whenNotHeld(() => writeFile(lock, JSON.stringify(owner), { flag: 'wx' }))
    return true
  } catch (error) {
    if (faultCode(error) === 'EEXIST') return false
    // A full disk can leave the lock created but empty.
    if (faultCode(error) === 'ENOSPC') await remove(lock)
    throw error
  }
}

/** Breakers take turns: else one could remove the fresh lock of another who got there first. */
async function breakLock(lock: string): Promise<boolean> {
  const turn = `${lock}.break`
  if (!(await tryCreate(turn))) {
    if ((await inspect(turn))?.dead) await remove(turn)
    return false
  }
  try {
    if ((await inspect(lock))?.dead) await remove(lock)
    return true
  } finally {
    await remove(turn)
  }
}

/** Undefined once the lock is gone. */
async function inspect(lock: string): Promise<Holder | undefined> {
  const text = await read(lock)
  if (text === undefined) return undefined
  const json = parseJson(text)
  const owner = json.ok ? ownerSchema.safeParse(json.value).data : undefined
  const stats = await unlessMissing(whenNotHeld(() => stat(lock)))
  if (stats && owner && isOnThisMachine(owner)) {
    // After a power cut, another program may have the owner's number.
    const isGone =
      !isRunning(owner.pid) || stats.mtimeMs < Date.now() - 1000 * uptime() - FOREIGN_STALE_MS
    // An owner that finished and exited since the read has left the lock to someone else.
    return { owner, dead: isGone && text === (await read(lock)) }
  }
  const staleAfter = owner ? FOREIGN_STALE_MS : NAMELESS_STALE_MS
  return stats && { owner, dead: isStale(lock, stats.mtimeMs, staleAfter) }
}

function isOnThisMachine({ host, machine }: Owner): boolean {
  return host === hostname() || (machine !== undefined && machine === machineId())
}

function isStale(lock: string, dated: number, staleAfter: number): boolean {
  if (dated <= Date.now()) return Date.now() - dated > staleAfter
  const known = sightings.get(lock)
  const seenAt = known?.dated === dated ? known.seenAt : Date.now()
  sightings.set(lock, { dated, seenAt })
  return Date.now() - seenAt > Math.min(staleAfter, UNDATED_STALE_MS)
}

function read(lock: string): Promise<string | undefined> {
  return unlessMissing(whenNotHeld(() => readFile(lock, 'utf8')))
}

function remove(lock: string): Promise<void> {
  return whenNotHeld(() => rm(lock, { force: true }))
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0)
    return true
  } catch (error) {
    return faultCode(error) === 'EPERM'
  }
}
