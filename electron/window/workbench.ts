import { unwatchFile, watchFile } from 'node:fs'
import { app, nativeTheme } from 'electron'
import type { AppEvent, AppState, HistoryView, Preferences, Update } from '../../shared/api'
import type { Command } from '../../shared/campaign/commands/perform'
import type { History, Ledger } from '../../shared/campaign/history'
import type { Campaign } from '../../shared/campaign/schema'
import { say, type Message } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { createWords } from '../../shared/locales/words'
import { localToday } from '../clock'
import { CampaignFile, isLoss } from '../storage/campaign-file'
import type { PreferencesFile } from '../storage/preferences-file'
import { createQueue } from '../storage/queue'

/** Polling, since file events are not delivered on network and synced folders. */
const WATCH_INTERVAL_MS = 500

interface Listeners {
  send(event: AppEvent): void
  /** Anything that the menus show may have changed. */
  changed(): void
}

/** What the window has open, and the user's preferences. */
export class Workbench {
  readonly words = createWords(() => this.preferences.data.language)
  readonly #queue = createQueue()
  lost: { path: string; cause: Message } | undefined
  #file: CampaignFile | undefined
  /** The campaign that the window holds, so that it is only sent patches that fit. */
  #shown: Campaign | undefined

  constructor(
    private readonly preferences: PreferencesFile,
    private readonly listeners: Listeners,
  ) {}

  get state(): AppState {
    const { language, theme, paper, ink, parts, recent } = this.preferences.data
    const file = this.#file && {
      path: this.#file.path,
      campaign: this.#file.ledger.campaign,
      history: viewOf(this.#file.ledger.history),
    }
    const preferences = { language, theme, paper, ink, parts }
    return { version: app.getVersion(), preferences, recent, file: file ?? null }
  }

  /** The state, on its way to the window. */
  publish(): AppState {
    this.#shown = this.#file?.ledger.campaign
    this.listeners.changed()
    return this.state
  }

  ledger(): Result<Ledger> {
    return this.#file ? ok(this.#file.ledger) : refuse('file.noneOpen')
  }

  /** A file that is damaged or gone is remembered, in case its backup is wanted. */
  async open(path: string): Promise<Result<AppState>> {
    const opened = await this.adopt(CampaignFile.open(path))
    if (!opened.ok && isLoss(opened.refusal)) this.lost = { path, cause: opened.refusal }
    else this.lost = undefined
    return opened
  }

  restore(path: string, backupFile: string): Promise<Result<AppState>> {
    return this.adopt(this.#queue(() => CampaignFile.restore(path, backupFile)))
  }

  async adopt(opening: Promise<Result<CampaignFile>>): Promise<Result<AppState>> {
    const opened = await opening
    if (!opened.ok) return opened
    this.#release()
    const file = (this.#file = opened.value)
    watchFile(file.path, { interval: WATCH_INTERVAL_MS, persistent: false }, () => {
      void this.#queue(() => this.#noticeOutsideChange(file))
    })
    // The list is changed at once; the window need not wait for it to reach the disk.
    void this.#noteRecent(file)
    return ok(this.publish())
  }

  async close(): Promise<AppState> {
    this.#release()
    await this.preferences.set({ lastOpen: null })
    return this.publish()
  }

  async setPreferences(values: Partial<Preferences>): Promise<Preferences> {
    await this.preferences.set(values)
    nativeTheme.themeSource = this.preferences.data.theme
    this.listeners.changed()
    return this.state.preferences
  }

  async forgetRecent(path: string): Promise<AppState> {
    await this.preferences.forget(path)
    return this.publish()
  }

  perform(command: Command): Promise<Result<Update>> {
    const file = this.#file
    return file
      ? this.#queue(() => this.#change(file, command))
      : Promise.resolve(refuse('file.noneOpen'))
  }

  /** Resolves once every change asked for so far has been saved or refused. */
  idle(): Promise<void> {
    return this.#queue(() => this.preferences.idle())
  }

  async #change(file: CampaignFile, command: Command): Promise<Result<Update>> {
    const saved = await file.change(() => ok(command))
    if (!saved.ok) return saved
    const { before, campaign, history, patches, summary, warning } = saved.value
    const change = before === this.#shown ? { patches } : { campaign }
    if (campaign.name !== before.name) await this.#noteRecent(file)
    this.#shown = campaign
    this.listeners.changed()
    return ok({ summary, warning, history: viewOf(history), change })
  }

  async #noticeOutsideChange(file: CampaignFile): Promise<void> {
    const refreshed = await file.refresh()
    if (file !== this.#file) return
    if (!refreshed.ok) {
      const problem = say('file.lostTouch', { cause: refreshed.refusal })
      this.listeners.send({ type: 'problem', problem })
    } else if (file.ledger.campaign !== this.#shown) {
      this.listeners.send({ type: 'state', state: this.publish(), notice: say('file.reloaded') })
    }
  }

  #noteRecent({ path, ledger }: CampaignFile): Promise<void> {
    return this.preferences.noteOpened({ path, name: ledger.campaign.name, date: localToday() })
  }

  #release(): void {
    if (this.#file) unwatchFile(this.#file.path)
    this.#file = undefined
  }
}

function viewOf({ revision, undo, redo }: History): HistoryView {
  const lines = (entries: History['undo']): HistoryView['undo'] =>
    entries.map(({ summary, at }) => ({ summary, at }))
  return { revision, undo: lines(undo), redo: lines(redo) }
}
