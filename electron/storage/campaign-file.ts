import { lstat, realpath } from 'node:fs/promises'
import { Low } from 'lowdb'
import { NOT_SAVED } from '../../shared/api'
import { perform, type Command } from '../../shared/campaign/commands/perform'
import { marksARound, type BackupReason } from '../../shared/campaign/file/backups'
import type { Changed, History, Ledger } from '../../shared/campaign/history'
import type { Campaign } from '../../shared/campaign/schema'
import { isMessage, say, type Message } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { localNow, localToday } from '../clock'
import { BackupFolder } from './backup-folder'
import { sweepTempFiles } from './durable-write'
import { inFile, onDisk, RefusalError, unlessMissing } from './faults'
import { LedgerAdapter } from './ledger-adapter'
import { withLock } from './lock'
import { createQueue } from './queue'

/** Picks the command once the file is locked and current, so that names resolve rightly. */
export type Decide = (campaign: Campaign) => Result<Command>

export interface Saved extends Changed {
  /** The campaign to which the patches apply. */
  before: Campaign
  /** A backup that could not be made, which does not stop the change. */
  warning?: Message
}

/** An open campaign. What it holds in memory is always what reached the disk. */
export class CampaignFile {
  readonly #db: Low<Ledger>
  readonly #queue = createQueue()
  #swept = false

  private constructor(
    readonly path: string,
    private readonly adapter: LedgerAdapter,
    ledger: Ledger,
  ) {
    this.#db = new Low(adapter, ledger)
  }

  static async open(path: string): Promise<Result<CampaignFile>> {
    const opened = await onDisk(async () => {
      const real = await realpath(path)
      const adapter = new LedgerAdapter(real)
      return new CampaignFile(real, adapter, await adapter.read())
    })
    return inFile(path, opened)
  }

  /** Never overwrites. */
  static async create(path: string, ledger: Ledger): Promise<Result<CampaignFile>> {
    const write = async (): Promise<void> => {
      if (await unlessMissing(lstat(path))) throw new RefusalError(say('disk.exists'))
      await new LedgerAdapter(path).write(ledger)
    }
    const written = inFile(path, await onDisk(() => withLock(path, write)))
    return written.ok ? CampaignFile.open(path) : written
  }

  /** Puts a backup in the file's place, having first kept what is there, be it damaged. */
  static async restore(path: string, backupFile: string): Promise<Result<CampaignFile>> {
    const backups = new BackupFolder(path)
    const backup = inFile(backupFile, await backups.read(backupFile))
    if (!backup.ok) return backup
    const replace = async (): Promise<void> => {
      const adapter = new LedgerAdapter(path)
      const current = await onDisk(() => adapter.read())
      if (!current.ok && !isLoss(current.refusal)) throw new RefusalError(current.refusal)
      const { campaign, history } = backup.value
      // A revision is never used twice, or a stale sheet could pass for a fresh one.
      const revision =
        Math.max(history.revision, current.ok ? current.value.history.revision : 0) + 1
      await unlessMissing(backups.keep(current.ok ? 'restore' : 'damaged', revision - 1))
      await adapter.write({ campaign, history: { ...history, revision } })
    }
    const restored = inFile(path, await onDisk(() => withLock(path, replace)))
    return restored.ok ? CampaignFile.open(path) : restored
  }

  get ledger(): Ledger {
    return this.#db.data
  }

  /** Locks, rereads if another program wrote, applies, flushes, and only then answers. */
  async change(decide: Decide): Promise<Result<Saved>> {
    const attempt = await this.#queue(() =>
      onDisk(() => withLock(this.path, () => this.#applyAndSave(decide))),
    )
    return attempt.ok
      ? attempt.value
      : refuse(NOT_SAVED, { path: this.path, cause: attempt.refusal })
  }

  /** Picks up what another program wrote, and tells whether there was anything. */
  async refresh(): Promise<Result<boolean>> {
    return inFile(this.path, await this.#queue(() => onDisk(() => this.#rereadIfStale())))
  }

  async #rereadIfStale(): Promise<boolean> {
    const stale = await this.adapter.isStale()
    if (stale) await this.#db.read()
    return stale
  }

  async #applyAndSave(decide: Decide): Promise<Result<Saved>> {
    await this.#rereadIfStale()
    const before = this.ledger
    const command = decide(before.campaign)
    const changed = command.ok ? perform(before, command.value, localNow()) : command
    if (!changed.ok) return changed
    const { campaign, history } = changed.value
    const warning = history === before.history ? undefined : await this.#save({ campaign, history })
    return ok({ ...changed.value, before: before.campaign, warning })
  }

  /** `Low.update` would keep a change whose write failed; here memory follows the disk. */
  async #save(ledger: Ledger): Promise<Message | undefined> {
    const backups = new BackupFolder(this.path)
    const { campaign, history } = this.ledger
    const tryToKeep = async (
      reason: BackupReason,
      { revision }: History,
    ): Promise<Message | undefined> => {
      const kept = await onDisk(() => backups.keep(reason, revision))
      return kept.ok ? undefined : say('backup.failed', { path: backups.path, cause: kept.refusal })
    }
    if (!this.#swept) await sweepTempFiles(this.path)
    this.#swept = true
    // Without this one, the change is not made: an earlier release can read no other.
    if (this.adapter.isOutdated) await backups.keep('migration', history.revision)
    const ofTheDay =
      this.adapter.writtenOn < localToday() ? await tryToKeep('day', history) : undefined

    await this.#db.adapter.write(ledger)
    this.#db.data = ledger
    return (
      (marksARound(campaign, ledger.campaign)
        ? await tryToKeep('round', ledger.history)
        : undefined) ?? ofTheDay
    )
  }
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
