import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { backupFileName, backupsAmong, outdated } from '../../shared/campaign/file/backups'
import type { Backup, BackupName, BackupReason } from '../../shared/campaign/file/backups'
import type { Ledger } from '../../shared/campaign/history'
import { allBattles, isSettled } from '../../shared/campaign/lookup'
import { refuse, type Result } from '../../shared/core/result'
import { localNow } from '../clock'
import { writeDurably } from './durable-write'
import { onDisk } from './faults'
import { LedgerAdapter } from './ledger-adapter'

/** Dated copies of one campaign, in a folder beside it: `club.backups` for `club.bivouac.json`. */
export class BackupFolder {
  readonly path: string

  constructor(private readonly campaignPath: string) {
    this.path = `${campaignPath.replace(/\.bivouac\.json$/i, '')}.backups`
  }

  /** Copies the file as it is on disk, sound or not. The caller must hold its lock. */
  async keep(reason: BackupReason, revision: number): Promise<void> {
    const bytes = await readFile(this.campaignPath)
    const isPrivate = ((await stat(this.campaignPath)).mode & 0o044) === 0
    await mkdir(this.path, { recursive: true, mode: isPrivate ? 0o700 : undefined })
    await writeDurably(join(this.path, backupFileName(localNow(), revision, reason)), bytes)
    for (const { file } of outdated(await this.#names())) {
      await rm(join(this.path, file), { force: true })
    }
  }

  /** Newest first. */
  async list(): Promise<Backup[]> {
    const backups: Backup[] = []
    for (const name of await this.#names()) backups.push(await this.#describe(name))
    return backups
  }

  async newestGood(): Promise<Backup | undefined> {
    for (const name of await this.#names()) {
      const backup = await this.#describe(name)
      if (backup.contents) return backup
    }
    return undefined
  }

  /** Only a name that the folder lists can be read: the window has no say over paths. */
  async read(file: string): Promise<Result<Ledger>> {
    const isOurs = (await this.#names()).some((name) => name.file === file)
    return isOurs
      ? onDisk(() => new LedgerAdapter(join(this.path, file)).read())
      : refuse('disk.missing')
  }

  async #names(): Promise<BackupName[]> {
    return backupsAmong(await readdir(this.path).catch(() => []))
  }

  async #describe(name: BackupName): Promise<Backup> {
    const ledger = await this.read(name.file)
    if (!ledger.ok) return name
    const { campaign, history } = ledger.value
    const results = allBattles(campaign).filter(({ battle }) => isSettled(battle)).length
    const counts = { players: campaign.players.length, rounds: campaign.rounds.length, results }
    return { ...name, contents: { name: campaign.name, ...counts, revision: history.revision } }
  }
}
