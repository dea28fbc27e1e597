import { stat } from 'node:fs/promises'
import type { Adapter } from 'lowdb'
import { readLedger, writeLedger } from '../../shared/campaign/file/format'
import type { Ledger } from '../../shared/campaign/history'
import { LIMITS, MEGABYTE } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { localTime } from '../clock'
import { writeDurably } from './durable-write'
import { RefusalError } from './faults'
import { readAtMost } from './read-file'

const TOO_LARGE = say('file.tooLarge', { limit: LIMITS.campaignBytes / MEGABYTE })

/**
 * lowdb's own file adapter renames without flushing, and takes a missing or
 * `null` file for an empty database. This one is durable and refuses to guess.
 */
export class LedgerAdapter implements Adapter<Ledger> {
  #seen = ''
  /** Whether the file on disk is of an earlier format version. */
  isOutdated = false
  /** The local date of its last change. */
  writtenOn = ''

  constructor(private readonly path: string) {}

  async read(): Promise<Ledger> {
    // Taken first: a write that slips in before the read then shows as one more change.
    const stamp = await this.#stamp()
    const bytes = await readAtMost(this.path, LIMITS.campaignBytes, TOO_LARGE)
    this.isOutdated = false
    const ledger = readLedger(bytes, () => (this.isOutdated = true))
    if (!ledger.ok) throw new RefusalError(ledger.refusal)
    this.#seen = stamp
    return ledger.value
  }

  async write(ledger: Ledger): Promise<void> {
    const bytes = writeLedger(ledger)
    if (bytes.length > LIMITS.campaignBytes) throw new RefusalError(TOO_LARGE)
    await writeDurably(this.path, bytes)
    this.isOutdated = false
    // The change is made, whatever happens now: at worst the file is read again.
    this.#seen = await this.#stamp().catch(() => '')
  }

  /** Whether another program has written the file since this adapter last read or wrote it. */
  async isStale(): Promise<boolean> {
    return this.#seen !== (await this.#stamp())
  }

  async #stamp(): Promise<string> {
    const { ino, size, mtime, mtimeNs, ctimeNs } = await stat(this.path, { bigint: true })
    this.writtenOn = localTime(mtime).slice(0, 10)
    return [ino, size, mtimeNs, ctimeNs].join()
  }
}
