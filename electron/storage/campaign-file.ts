import { lstat, realpath } from 'node:fs/promises'
import { Low } from 'lowdb'
import { NOT_SAVED } from '../../shared/api'
import { perform, type Command } from '../../shared/campaign/commands/perform'
import type { Changed, Ledger } from '../../shared/campaign/history'
import type { Campaign } from '../../shared/campaign/schema'
import { say } from '../../shared/core/message'
import { refuse, type Result } from '../../shared/core/result'
import { localNow } from '../clock'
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
    if (history !== before.history) await this.#save({ campaign, history })
    return { ok: true, value: { ...changed.value, before: before.campaign } }
  }

  /** `Low.update` would keep a change whose write failed; here memory follows the disk. */
  async #save(ledger: Ledger): Promise<void> {
    if (!this.#swept) await sweepTempFiles(this.path)
    this.#swept = true
    await this.#db.adapter.write(ledger)
    this.#db.data = ledger
  }
}
