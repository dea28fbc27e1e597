import { lstat } from 'node:fs/promises'
import { join } from 'node:path'
import { Low } from 'lowdb'
import { milestoneBetween, type BackupReason } from '../../shared/campaign/file/backups'
import { WOULD_NOT_OPEN } from '../../shared/campaign/file/format'
import { bordersAReplacement, type Changed, type Ledger } from '../../shared/campaign/file/history'
import type { Campaign } from '../../shared/campaign/model/schema'
import { inSequence, isMessage, say, type Message } from '../../shared/core/message'
import { NOT_SAVED, ok, refuse, type Result } from '../../shared/core/result'
import { localToday } from '../clock'
import { BackupFolder } from './backup-folder'
import { sweepTempFiles } from './durable-write'
import { inFile, onDisk, RefusalError, unlessMissing } from './faults'
import { followLinks } from './follow-links'
import { LedgerAdapter } from './ledger-adapter'
import { withLock } from './lock'
import { createQueue } from './queue'

/** It is called once the file is locked, with what the file then holds. */
export type Change = (found: Ledger) => Result<Changed> | Promise<Result<Changed>>

/** So is this one, with nothing if the file is damaged or gone. */
export type Choose = (found: Ledger | undefined) => Ledger | Promise<Ledger>

export interface Saved extends Changed {
  /** The campaign to which the patches apply. */
  before: Campaign
  /** A backup that could not be made, which does not stop the change. */
  warning?: Message
}

/** A campaign on disk, with its lock and its backups. Its ledger is always what the file holds. */
export class CampaignFile {
  readonly backups: BackupFolder
  readonly #db: Low<Ledger>
  readonly #queue = createQueue()
  #swept = false

  private constructor(
    readonly path: string,
    private readonly adapter: LedgerAdapter,
    ledger: Ledger,
  ) {
    this.#db = new Low(adapter, ledger)
    this.backups = new BackupFolder(path)
  }

  static async open(path: string): Promise<Result<CampaignFile>> {
    const opened = await onDisk(async () => {
      const real = await followLinks(path)
      const adapter = new LedgerAdapter(real)
      return new CampaignFile(real, adapter, await adapter.read())
    })
    return inFile(path, opened)
  }

  /** Never overwrites. */
  static async create(path: string, ledger: Ledger): Promise<Result<CampaignFile>> {
    const write = async (): Promise<void> => {
      if (await unlessMissing(lstat(path))) throw new RefusalError(say('disk.exists'))
      await new LedgerAdapter(path).write(await pastItsBackups(ledger, new BackupFolder(path)))
    }
    const written = inFile(path, await onDisk(() => withLock(path, write)))
    return written.ok ? CampaignFile.open(path) : written
  }

  /** Puts a ledger in the file's place, having first kept what is there, be it damaged. */
  static async replace(
    linkOrPath: string,
    choose: Choose,
    reason: BackupReason,
  ): Promise<Result<CampaignFile>> {
    const path = await followLinks(linkOrPath)
    const [adapter, backups] = [new LedgerAdapter(path), new BackupFolder(path)]
    const write = async (): Promise<void> => {
      const found = await onDisk(() => adapter.read())
      if (!found.ok && !isLoss(found.refusal)) throw new RefusalError(found.refusal)
      const chosen = await choose(found.ok ? found.value : undefined)
      if (found.ok) {
        // This backup also carries the revision past that of the copy which is replaced.
        await keepOriginal(adapter, backups, found.value)
        await backups.keep(reason, found.value)
      } else {
        const { revision } = (await pastItsBackups(chosen, backups)).history
        await unlessMissing(backups.keepFileAsItIs('damaged', revision))
      }
      const ledger = await pastItsBackups(chosen, backups)
      await adapter.write(ledger)
      // Without this backup, a rescue would offer the copy that was just turned down.
      await onDisk(() => backups.keep('chosen', ledger))
    }
    const replaced = inFile(path, await onDisk(() => withLock(path, write)))
    return replaced.ok ? CampaignFile.open(path) : replaced
  }

  get ledger(): Ledger {
    return this.#db.data
  }

  /** How the ledger differs from the file, until its first change is saved. */
  get asStored(): Pick<LedgerAdapter, 'migratedFrom' | 'repairs'> {
    return this.adapter
  }

  /** What the organizer should know of a file just opened. A repaired one is backed up here. */
  async noticeOnOpening(): Promise<Message | undefined> {
    const { revision } = this.ledger.history
    const { repairs } = this.adapter
    if (repairs.length > 0) {
      const kept = await onDisk(() => this.backups.keepFileAsItIs('repair', revision))
      const backup = say(kept.ok ? 'repair.kept' : 'repair.untouched')
      return inSequence(say('repair.made'), [...repairs, backup])
    }
    const later = await this.backups.laterThan(this.ledger)
    return later && say('backup.isLater', { path: join(this.backups.path, later.file) })
  }

  /** Locks, rereads if another program wrote, applies, flushes, and only then answers. */
  async change(apply: Change): Promise<Result<Saved>> {
    const attempt = await this.#queue(() =>
      onDisk(() => withLock(this.path, () => this.#applyAndSave(apply))),
    )
    if (attempt.ok) return attempt.value
    return attempt.refusal.key === WOULD_NOT_OPEN
      ? attempt
      : refuse(NOT_SAVED, { path: this.path, cause: attempt.refusal })
  }

  /** Picks up what another program wrote. */
  async refresh(): Promise<Result<void>> {
    return inFile(this.path, await this.#queue(() => onDisk(() => this.#rereadIfStale())))
  }

  async #rereadIfStale(): Promise<void> {
    if (await this.adapter.isStale()) await this.#db.read()
  }

  async #applyAndSave(apply: Change): Promise<Result<Saved>> {
    await this.#rereadIfStale()
    const before = this.ledger
    const changed = await apply(before)
    if (!changed.ok) return changed
    const warning =
      changed.value.history === before.history ? undefined : await this.#save(changed.value)
    return ok({ ...changed.value, ...this.ledger, before: before.campaign, warning })
  }

  /** `Low.update` would keep a change whose write failed; here memory follows the disk. */
  async #save(changed: Ledger): Promise<Message | undefined> {
    const before = this.ledger
    if (!this.#swept) await sweepTempFiles(this.path)
    this.#swept = true
    await keepOriginal(this.adapter, this.backups, before)
    const ofTheDay = (await this.#startsADay()) ? await this.#tryToKeep('day') : undefined

    const ledger = await pastItsBackups(changed, this.backups)
    await this.#db.adapter.write(ledger)
    this.#db.data = ledger
    // To take a restore back is to choose the other copy, which a rescue must then offer.
    if (bordersAReplacement(ledger.history)) return (await this.#tryToKeep('chosen')) ?? ofTheDay
    if (!milestoneBetween(before.campaign, ledger.campaign)) return ofTheDay
    return (await this.#tryToKeep('round')) ?? ofTheDay
  }

  /** A drive whose clock is a day out would otherwise start a day at every change. */
  async #startsADay(): Promise<boolean> {
    const today = localToday()
    if (this.adapter.writtenOn === today) return false
    const backups = await this.backups.names()
    return !backups.some(({ reason, at }) => reason === 'day' && at.startsWith(today))
  }

  async #tryToKeep(reason: BackupReason): Promise<Message | undefined> {
    const { backups } = this
    const kept = await onDisk(() => backups.keep(reason, this.ledger))
    return kept.ok ? undefined : say('backup.failed', { path: backups.path, cause: kept.refusal })
  }
}

/** Without this backup the file is not rewritten, since no other copy is the original. */
async function keepOriginal(
  { migratedFrom, repairs }: LedgerAdapter,
  backups: BackupFolder,
  { history }: Ledger,
): Promise<void> {
  if (repairs.length > 0) await backups.keepFileAsItIs('repair', history.revision)
  else if (migratedFrom) await backups.keepFileAsItIs('migration', history.revision)
}

/**
 * At one path the revision only rises, even after an older copy was put there. Backups are ranked
 * by it, and a stale sheet is known by it.
 */
async function pastItsBackups(
  { campaign, history }: Ledger,
  backups: BackupFolder,
): Promise<Ledger> {
  const [latest] = await backups.names()
  const isBehind = latest && latest.revision >= history.revision
  return { campaign, history: isBehind ? { ...history, revision: latest.revision + 1 } : history }
}

const LOSSES = [
  'disk.missing',
  'input.emptyFile',
  'file.damaged',
  'file.notUnicode',
  'file.notACampaign',
]

/** Whether a file's refusal is one that a backup can mend. */
export function isLoss(refusal: Message): boolean {
  const cause = refusal.key === 'input.at' ? refusal.facts?.cause : refusal
  return isMessage(cause) && LOSSES.includes(cause.key)
}
