/** On Windows, an antivirus or a sync client often holds a file for a moment after it changes. */
import pRetry from 'p-retry'
import { say } from '../../shared/core/message'
import { faultCode, RefusalError } from './faults'

const PATIENCE = { retries: Infinity, minTimeout: 10, maxTimeout: 250, maxRetryTime: 3_000 }

/** Tries again for a few seconds while the file is held, and then says that it is. */
export async function whenNotHeld<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await pRetry(work, { ...PATIENCE, shouldRetry: ({ error }) => isHeld(error) })
  } catch (error) {
    throw isHeld(error) ? new RefusalError(say('disk.busy')) : error
  }
}

/** A rename comes after a write in the same folder, so it is not the folder that forbids it. */
function isHeld(error: unknown): boolean {
  const code = faultCode(error)
  if (code !== 'EACCES') return code === 'EPERM' || code === 'EBUSY'
  return process.platform === 'win32' || (error as NodeJS.ErrnoException).syscall === 'rename'
}
