import { stat } from 'node:fs/promises'
import type { Adapter } from 'lowdb'
import { checkBeforeWriting, readLedger, writeLedger } from '../../shared/campaign/file/format'
import type { Ledger } from '../../shared/campaign/file/history'
import { LIMITS, MEGABYTE } from '../../shared/core/limits'
import { say, type Message } from '../../shared/core/message'
import { localTime } from '../clock'
import { withPicturesInlined } from './backup-pictures'
import { writeDurably } from './durable-write'
import { orThrow, RefusalError } from './faults'
import { whenNotHeld } from './held-files'
import { readAtMost } from './read-file'

const TOO_LARGE = say('file.tooLarge', { limit: LIMITS.campaignBytes / MEGABYTE })

/**
 * lowdb's own file adapter renames without flushing, and takes a missing or `null` file for an
 * empty database. This one is durable, refuses to guess, and writes nothing that it would not read.
 */
export class LedgerAdapter implements Adapter<Ledger> {
  #seen = ''
  /** The last ledger to pass the check, whose parts need not be checked again. */
  #sound: Ledger | undefined
  /** The format version of the file on disk, if that is an earlier one. */
  migratedFrom: number | undefined
  /** What had to be mended for the file on disk to open. */
  repairs: Message[] = []
  /** The local date of its last change. */
  writtenOn = ''

  constructor(private readonly path: string) {}

  async read(): Promise<Ledger> {
    // Taken first: a write that slips in before the read then shows as one more change.
    const stamp = await this.#stamp()
    const stored = await whenNotHeld(() => readAtMost(this.path, LIMITS.campaignBytes, TOO_LARGE))
    const bytes = await withPicturesInlined(stored, this.path)
    const { migratedFrom, repairs = [], ...ledger } = orThrow(readLedger(bytes))
    this.migratedFrom = migratedFrom
    this.repairs = repairs
    this.#seen = stamp
    this.#sound = ledger
    return ledger
  }

  async write(ledger: Ledger): Promise<void> {
    orThrow(checkBeforeWriting(ledger, this.#sound))
    const bytes = writeLedger(ledger)
    if (bytes.length > LIMITS.campaignBytes) throw new RefusalError(TOO_LARGE)
    await writeDurably(this.path, bytes)
    this.migratedFrom = undefined
    this.repairs = []
    this.#sound = ledger
    // The change is made, whatever happens now: at worst the file is read again.
    this.#seen = await this.#stamp().catch(() => '')
  }

  /** Whether another program has written the file since this adapter last read or wrote it. */
  async isStale(): Promise<boolean> {
    return this.#seen !== (await this.#stamp())
  }

  async #stamp(): Promise<string> {
    const { ino, size, mtime, mtimeNs, ctimeNs } = await whenNotHeld(() =>
      stat(this.path, { bigint: true }),
    )
    this.writtenOn = localTime(mtime).slice(0, 10)
    return [ino, size, mtimeNs, ctimeNs].join()
  }
}
