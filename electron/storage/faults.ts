import { say, type Message } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'

/** Carries a refusal through code that can only throw, such as a lowdb adapter. */
export class RefusalError extends Error {
  constructor(readonly refusal: Message) {
    super(refusal.key)
  }
}

export function orThrow<T>(result: Result<T>): T {
  if (!result.ok) throw new RefusalError(result.refusal)
  return result.value
}

const CAUSES: Record<string, Message> = {
  ENOENT: say('disk.missing'),
  ENOTDIR: say('disk.missing'),
  EISDIR: say('disk.isAFolder'),
  EEXIST: say('disk.exists'),
  EACCES: say('disk.forbidden'),
  EPERM: say('disk.forbidden'),
  EROFS: say('disk.readOnly'),
  ENOSPC: say('disk.full'),
  EDQUOT: say('disk.full'),
  EFBIG: say('disk.full'),
  EBUSY: say('disk.busy'),
  ENAMETOOLONG: say('disk.nameTooLong'),
}

/** The system's code for a failed call, such as `ENOENT`; undefined for any other error. */
export function faultCode(error: unknown): string | undefined {
  const fromSystem = error instanceof Error && 'syscall' in error && 'code' in error
  return fromSystem ? String(error.code) : undefined
}

/** Runs work on the disk, and turns what the system refuses into a refusal. Bugs still throw. */
export async function onDisk<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return ok(await work())
  } catch (error) {
    if (error instanceof RefusalError) return { ok: false, refusal: error.refusal }
    const code = faultCode(error)
    if (code === undefined) throw error
    return { ok: false, refusal: CAUSES[code] ?? say('disk.other', { code }) }
  }
}

/** Adds the file's name to a refusal. */
export function inFile<T>(path: string, result: Result<T>): Result<T> {
  return result.ok ? result : refuse('input.at', { place: path, cause: result.refusal })
}

export async function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work
  } catch (error) {
    if (faultCode(error) === 'ENOENT') return undefined
    throw error
  }
}
