import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { backupFileName, backupsAmong, contentsOf } from '../../shared/campaign/file/backups'
import { outdated } from '../../shared/campaign/file/backups'
import type { Backup, BackupName, BackupReason, Contents } from '../../shared/campaign/file/backups'
import { writeLedger } from '../../shared/campaign/file/format'
import type { Ledger } from '../../shared/campaign/file/history'
import { refuse, type Result } from '../../shared/core/result'
import { localNow } from '../clock'
import { setPicturesAside, sweepPictures } from './backup-pictures'
import { writeDurably } from './durable-write'
import { inFile, onDisk, unlessMissing } from './faults'
import { backupFolderOf } from './file-name'
import { followLinks } from './follow-links'
import { LedgerAdapter } from './ledger-adapter'
import type { Message } from '../../shared/core/message'

/** Dated copies of one campaign, in a folder beside it. */
export class BackupFolder {
  readonly path: string

  /** The path is that of the file itself, and not of a link to it. */
  constructor(private readonly campaignPath: string) {
    this.path = backupFolderOf(campaignPath)
  }

  static async of(campaignPath: string): Promise<BackupFolder> {
    return new BackupFolder(await followLinks(campaignPath))
  }

  async keep(reason: BackupReason, ledger: Ledger): Promise<void> {
    await this.#makeFolder()
    const content = await setPicturesAside(Buffer.from(writeLedger(ledger)), this.path)
    await this.#write(reason, ledger.history.revision, content)
  }

  /** Copies the file byte for byte, sound or not, unless that copy has already been made. */
  async keepFileAsItIs(reason: BackupReason, revision: number): Promise<void> {
    const bytes = await readFile(this.campaignPath)
    for (const name of await this.names()) {
      if (name.reason !== reason || name.revision !== revision) continue
      if (bytes.equals(await readFile(join(this.path, name.file)))) return
    }
    await this.#makeFolder()
    await this.#write(reason, revision, bytes)
  }

  /** The latest first. */
  async names(): Promise<BackupName[]> {
    return backupsAmong(await readdir(this.path).catch(() => []))
  }

  async list(): Promise<Backup[]> {
    const backups: Backup[] = []
    for (const name of await this.names()) backups.push(await this.#describe(name))
    return backups
  }

  /** The best backup for a rescue. An earlier campaign of the same name may have left its own. */
  async latestGood(): Promise<Backup | undefined> {
    const names = await this.names()
    const byDate = names.toSorted((a, b) => b.at.localeCompare(a.at))
    const newest = await this.#firstGood(byDate, () => true)
    return newest && this.#firstGood(names, ({ seed }) => seed === newest.contents?.seed)
  }

  /** A backup of this campaign that has later changes than it. */
  async laterThan({ campaign, history }: Ledger): Promise<Backup | undefined> {
    const isLater = ({ revision }: { revision: number }): boolean => revision > history.revision
    const names = (await this.names()).filter(isLater)
    return this.#firstGood(names, (it) => it.seed === campaign.seed && isLater(it))
  }

  async #firstGood(
    names: BackupName[],
    suits: (contents: Contents) => boolean,
  ): Promise<Backup | undefined> {
    for (const name of names) {
      const backup = await this.#describe(name)
      if (backup.contents && suits(backup.contents)) return backup
    }
    return undefined
  }

  /** Only a name that the folder lists can be read: the window has no say over paths. */
  async read(
    file: string,
  ): Promise<Result<{ name: BackupName; ledger: Ledger; repairs: Message[] }>> {
    const name = (await this.names()).find((each) => each.file === file)
    if (!name) return inFile(file, refuse('disk.missing'))
    const adapter = new LedgerAdapter(join(this.path, file))
    return inFile(
      file,
      await onDisk(async () => ({ name, ledger: await adapter.read(), repairs: adapter.repairs })),
    )
  }

  async #describe(name: BackupName): Promise<Backup> {
    const backup = await this.read(name.file)
    return backup.ok ? { ...name, contents: contentsOf(backup.value.ledger) } : name
  }

  /** The backups of a file that others cannot read, or that is gone, are private too. */
  async #makeFolder(): Promise<void> {
    const { mode = 0 } = (await unlessMissing(stat(this.campaignPath))) ?? {}
    await mkdir(this.path, { recursive: true, mode: (mode & 0o044) === 0 ? 0o700 : undefined })
  }

  async #write(reason: BackupReason, revision: number, content: string | Buffer): Promise<void> {
    const made = backupFileName(localNow(), revision, reason)
    await writeDurably(join(this.path, made), content)
    const pruned = outdated(await this.names(), made)
    for (const { file } of pruned) await rm(join(this.path, file), { force: true })
    if (pruned.length === 0) return
    const left = (await this.names()).map(({ file }) => join(this.path, file))
    await sweepPictures(this.path, left)
  }
}
