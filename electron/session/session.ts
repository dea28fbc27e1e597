import { unwatchFile, watchFile } from 'node:fs'
import type { Preview } from '../../shared/api'
import { perform, type Command } from '../../shared/campaign/commands/perform'
import type { BackupReason } from '../../shared/campaign/file/backups'
import { compareCopies, conflictBetween, type Conflict } from '../../shared/campaign/file/copies'
import {
  isOrganizerIdleSince,
  replaceCampaign,
  type Changed,
  type Ledger,
} from '../../shared/campaign/file/history'
import { traced } from '../../shared/campaign/file/lineage'
import type { MergeChoices } from '../../shared/campaign/merge/choices'
import type { MergePlan } from '../../shared/campaign/merge/merge'
import { impactOf } from '../../shared/campaign/reports/impact'
import { momentOf, say, type Message, inSequence } from '../../shared/core/message'
import { NOT_SAVED, ok, refuse, type Result } from '../../shared/core/result'
import { localNow } from '../clock'
import { BackupFolder } from '../storage/backup-folder'
import { CampaignFile, type Change, type Saved, type Choose } from '../storage/campaign-file'
import { onDisk, RefusalError } from '../storage/faults'
import { createQueue } from '../storage/queue'
import { carryOutRequest, type Decide } from './changes'
import { SharedWrites } from './shared-writes'

/** The file is polled, since file events are not delivered on network and synced folders. */
const WATCH_INTERVAL_MS = 500

export type { Decide }

export interface Sender {
  actor: 'organizer' | { playerId: string }
  /** A client that may have to send a command again names it, and it is then applied once. An undo has no name. */
  requestId?: string
}

export const ORGANIZER: Sender = { actor: 'organizer' }

export type SessionEvent =
  /** A client of this session made a change. */
  | { type: 'changed'; byPlayer?: boolean }
  /** Another program wrote the file. It is no news if the campaign in it is the same. */
  | { type: 'reread'; isNews: boolean }
  | { type: 'problem'; problem: Message }

type Subscriber = (event: SessionEvent) => void

/** An open campaign, and the one door through which the window, the command line and phones change it. */
export class Session {
  readonly #queue = createQueue()
  readonly #playersWrites = new SharedWrites(this.#queue, (change) => this.#save(change, true))
  readonly #subscribers = new Set<Subscriber>()
  readonly #onFileChanged = (): void => void this.catchUp()
  #file: CampaignFile
  #ledger: Ledger
  /** The file's copy, for as long as it lacks something that this session holds. */
  #rival: Ledger | undefined
  #backedUp: Ledger | undefined

  private constructor(
    file: CampaignFile,
    /** What the organizer should be told on opening, such as a repair. */
    readonly notice: Message | undefined,
  ) {
    this.#file = file
    this.#ledger = file.ledger
  }

  static async open(path: string): Promise<Result<Session>> {
    return Session.#on(await CampaignFile.open(path))
  }

  static async create(path: string, ledger: Ledger): Promise<Result<Session>> {
    return Session.#on(await CampaignFile.create(path, ledger))
  }

  /** Opens a backup, with its own history, in the place of a file that is damaged or gone. */
  static async rescue(path: string, backupFile: string): Promise<Result<Session>> {
    const backup = await (await BackupFolder.of(path)).read(backupFile)
    if (!backup.ok) return backup
    const { ledger, repairs } = backup.value
    const [first, ...others] = repairs
    const file = await CampaignFile.replace(path, () => ledger, 'restore')
    return file.ok ? ok(new Session(file.value, first && inSequence(first, others))) : file
  }

  static async #on(file: Result<CampaignFile>): Promise<Result<Session>> {
    return file.ok ? ok(new Session(file.value, await file.value.noticeOnOpening())) : file
  }

  get path(): string {
    return this.#file.path
  }

  get backups(): BackupFolder {
    return this.#file.backups
  }

  get ledger(): Ledger {
    return this.#ledger
  }

  /** While there is one, every change is refused. */
  get conflict(): Conflict | undefined {
    return this.#rival && conflictBetween(this.#ledger, this.#rival)
  }

  /** The file is watched while anyone listens. Gives the function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void {
    const polling = { interval: WATCH_INTERVAL_MS, persistent: false }
    if (this.#subscribers.size === 0) watchFile(this.path, polling, this.#onFileChanged)
    this.#subscribers.add(subscriber)
    return () => {
      this.#subscribers.delete(subscriber)
      if (this.#subscribers.size === 0) unwatchFile(this.path, this.#onFileChanged)
    }
  }

  /** Answers once the change is on disk. */
  perform(command: Command | Decide, { actor, requestId }: Sender): Promise<Result<Saved>> {
    const playerId = actor === 'organizer' ? undefined : actor.playerId
    const decide = typeof command === 'function' ? command : () => ok(command)
    const request = { decide, author: { playerId, requestId } }
    return playerId
      ? this.#playersWrites.add(request)
      : this.#queue(() => this.#save((found) => carryOutRequest(found, request)))
  }

  /**
   * As `perform`, but a change that would rewrite the past is only shown. It is made when it is sent
   * again with the revision of that preview, if the organizer has changed nothing in between.
   */
  performOrPreview(command: Command, previewedAt?: number): Promise<Result<Saved | Preview>> {
    let preview: Preview | undefined
    const isPlainUndo = command.type === 'redo' || (command.type === 'undo' && !command.stampId)
    const holdBack = ({ campaign, history }: Ledger, changed: Changed): boolean => {
      const isSeen = isPlainUndo || isOrganizerIdleSince(history, previewedAt)
      const impact = isSeen ? undefined : impactOf(campaign, changed.campaign)
      preview = impact && { impact, summary: changed.summary, revision: history.revision }
      return preview !== undefined
    }
    return this.#queue(async () => {
      const saved = await this.#save((found) => {
        const changed = perform(found, command, localNow())
        return changed.ok && holdBack(found, changed.value)
          ? refuse('impact.notConfirmed')
          : changed
      })
      return preview ? ok(preview) : saved
    })
  }

  /** Puts a backup in the campaign's place, as a change that can be undone. Says what it did. */
  restore(backupFile: string): Promise<Result<Message>> {
    return this.#queue(async () => {
      const backup = await this.backups.read(backupFile)
      if (!backup.ok) return backup
      const { name, ledger, repairs } = backup.value
      const summary = inSequence(say('backup.restored', { moment: momentOf(name.at) }), repairs)
      return this.#replace('restore', summary, async (found) => {
        if (found) await this.#takeIn(found)
        if (this.#rival) throw new RefusalError(say('conflict.pending'))
        return this.#changedTo(ledger, summary)
      })
    })
  }

  /** Keeps one of the two copies. Both are among the backups, and taking the file's can be undone. */
  settleConflict(keep: keyof Conflict): Promise<Result<Message>> {
    return this.#queue(async () => {
      const rival = this.#rival
      if (!rival) return refuse('conflict.gone')
      if (keep === 'held') return this.#replace('other', say('conflict.kept'), () => this.#ledger)
      const summary = say('conflict.took')
      return this.#replace('other', summary, () => this.#changedTo(rival, summary))
    })
  }

  /** The copy that was put over the file, while it is in conflict with this session's. */
  get rival(): Ledger | undefined {
    return this.#rival
  }

  /**
   * Merges another copy, after a backup, as one change that can be undone. `review` sees the plan once
   * the file is locked and current, and may refuse it. Says what it did.
   */
  merge(
    other: Ledger,
    choices: MergeChoices,
    review: (plan: MergePlan) => Result<unknown>,
  ): Promise<Result<Message>> {
    return this.#queue(async () => {
      const { carryOut, planMerge } = await import('../../shared/campaign/merge/merge')
      const merged = (): Result<Changed> => {
        const plan = planMerge(this.#ledger, other, choices)
        if (!plan.ok) return plan
        const reviewed = review(plan.value)
        return reviewed.ok ? carryOut(this.#ledger, plan.value, localNow()) : reviewed
      }
      if (other === this.#rival) {
        const changed = merged()
        return changed.ok
          ? this.#replace('other', changed.value.summary, () => changed.value)
          : changed
      }
      const saved = await this.#save(async (found) => {
        const changed = merged()
        if (changed.ok && changed.value.history !== found.history) {
          await this.backups.keep('merge', found)
        }
        return changed
      })
      return saved.ok ? ok(saved.value.summary) : saved
    })
  }

  /** Takes in what another program has written, without waiting for the next poll. */
  catchUp(): Promise<void> {
    return this.#queue(async () => {
      const reread = await this.#reread()
      if (reread.ok) return
      this.#tell({ type: 'problem', problem: say('file.lostTouch', { cause: reread.refusal }) })
      await this.#backUpWhatIsHeld()
    })
  }

  /** Resolves once every change asked for so far has been saved or refused. */
  idle(): Promise<void> {
    return this.#queue.idle()
  }

  async #save(change: Change, byPlayer = false): Promise<Result<Saved>> {
    const saved = await this.#file.change(async (found) => {
      await this.#takeIn(found)
      if (this.#rival) return refuse(NOT_SAVED, { path: this.path, cause: say('conflict.pending') })
      return change(found)
    })
    if (!saved.ok) return saved
    this.#ledger = this.#file.ledger
    this.#tell({ type: 'changed', ...(byPlayer && { byPlayer }) })
    return saved
  }

  async #reread(): Promise<Result<void>> {
    const refreshed = await this.#file.refresh()
    if (refreshed.ok) await this.#takeIn(this.#file.ledger)
    return refreshed
  }

  /** With no subscriber, nobody has seen the ledger, and whatever the file holds is the campaign. */
  async #takeIn(found: Ledger): Promise<void> {
    if (found === this.#ledger || found === this.#rival) return
    const kinship = this.#subscribers.size > 0 ? compareCopies(this.#ledger, found) : 'continued'
    const wasInConflict = this.#rival !== undefined
    if (kinship === 'conflict' || kinship === 'edited') await this.#backUpWhatIsHeld()
    this.#rival = kinship === 'conflict' ? found : undefined
    if (!this.#rival) this.#ledger = found
    this.#tell({ type: 'reread', isNews: kinship !== 'same' || wasInConflict })
  }

  async #backUpWhatIsHeld(): Promise<void> {
    const ledger = this.#ledger
    if (this.#backedUp === ledger) return
    const kept = await onDisk(() => this.backups.keep('held', ledger))
    if (kept.ok) this.#backedUp = ledger
  }

  #changedTo(other: Ledger, summary: Message): Ledger {
    const line = { summary, at: localNow() }
    return replaceCampaign(this.#ledger, other.campaign, traced(other).lineage, line)
  }

  async #replace(reason: BackupReason, summary: Message, choose: Choose): Promise<Result<Message>> {
    const file = await CampaignFile.replace(this.path, choose, reason)
    if (!file.ok) return file
    this.#file = file.value
    this.#ledger = file.value.ledger
    this.#rival = undefined
    this.#tell({ type: 'changed' })
    return ok(summary)
  }

  #tell(event: SessionEvent): void {
    for (const subscriber of this.#subscribers) subscriber(event)
  }
}
