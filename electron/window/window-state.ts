import { basename } from 'node:path'
import { app, nativeTheme } from 'electron'
import type {
  AppEvent,
  AppState,
  HistoryView,
  Preferences,
  Preview,
  Update,
} from '../../shared/api'
import type { Command } from '../../shared/campaign/commands/perform'
import { lineOf, type History, type Ledger } from '../../shared/campaign/file/history'
import { patchesBetween } from '../../shared/campaign/file/patches'
import { NO_CHOICES } from '../../shared/campaign/merge/choices'
import { say, type Message } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { createWords } from '../../shared/locales/words'
import { localToday } from '../clock'
import { Session, type SessionEvent } from '../session/session'
import { CampaignFile, isLoss } from '../storage/campaign-file'
import { conflictedCopiesOf } from '../storage/conflicted-copies'
import type { PreferencesFile } from '../storage/preferences-file'
import { PhoneSwitch } from './phone-switch'

const ANSWER_MS = 2_000
/** The steps of many tables reach the page together, at most this often. */
const PLAYED_EVERY_MS = 100

interface Listeners {
  send(event: AppEvent): void
  /** Anything that the menus show may have changed. */
  changed(): void
}

/** The session that the window has open, and the user's preferences. */
export class WindowState {
  readonly words = createWords(() => this.preferences.data.language)
  readonly phones: PhoneSwitch
  /** The last file that was found damaged or gone, in case its backup is wanted. */
  lost: { path: string; cause: Message } | undefined
  /** A file that the system asked to open, until the page is ready to leave its own. */
  handedOver: string | undefined
  /** Another copy of the open campaign, until the organizer merges it or declines. */
  offered: { path: string; ledger: Ledger } | undefined
  #session: Session | undefined
  #unsubscribe: (() => void) | undefined
  /** The campaign that the page holds, so that it is only sent patches that fit. */
  #shown: Ledger | undefined
  #playedTimer: NodeJS.Timeout | undefined
  #saves = { underWay: 0, lastEndedAt: 0 }

  constructor(
    private readonly preferences: PreferencesFile,
    private readonly listeners: Listeners,
  ) {
    this.phones = new PhoneSwitch(preferences, (event) => listeners.send(event))
  }

  get state(): AppState {
    const { language, theme, paper, ink, parts, recent } = this.preferences.data
    const session = this.#session
    const file = session && {
      path: session.path,
      campaign: session.ledger.campaign,
      history: viewOf(session.ledger.history),
      conflict: session.conflict,
      otherCopy: this.offered && basename(this.offered.path),
    }
    const preferences = { language, theme, paper, ink, parts }
    return {
      version: app.getVersion(),
      preferences,
      recent,
      file: file ?? null,
      phones: this.phones.status,
    }
  }

  /** It stays true for a moment after a save, while the page hears how that went. */
  get isSaving(): boolean {
    return this.#saves.underWay > 0 || Date.now() - this.#saves.lastEndedAt < ANSWER_MS
  }

  /** Gives the state, and notes that the page now has it. */
  publish(): AppState {
    this.#shown = this.#session?.ledger
    this.listeners.changed()
    return this.state
  }

  session(): Result<Session> {
    return this.#session ? ok(this.#session) : refuse('file.noneOpen')
  }

  ledger(): Result<Ledger> {
    return this.#session ? ok(this.#session.ledger) : refuse('file.noneOpen')
  }

  /** Another copy of the open campaign is offered for merging. Any other file takes its place. */
  async open(path: string): Promise<Result<AppState>> {
    const offered = this.#session && (await this.offer(path))
    return offered?.ok ? offered : this.openInPlace(path)
  }

  /** Refuses a file that is no copy of the open campaign. With `ifNew`, also one that brings nothing. */
  async offer(path: string, { ifNew = false } = {}): Promise<Result<AppState>> {
    const [session, other] = [this.session(), await CampaignFile.open(path)]
    if (!session.ok) return session
    if (!other.ok) return other
    if (other.value.path === session.value.path) return refuse('merge.sameFile')
    const { planMerge } = await import('../../shared/campaign/merge/merge')
    const plan = planMerge(session.value.ledger, other.value.ledger, NO_CHOICES)
    if (!plan.ok) return plan
    if (ifNew && plan.value.changesNothing) return refuse('merge.nothingNew')
    this.offered = { path, ledger: other.value.ledger }
    return ok(this.publish())
  }

  async openInPlace(path: string): Promise<Result<AppState>> {
    const opened = await this.adopt(Session.open(path))
    for (const copy of opened.ok ? await conflictedCopiesOf(path) : []) {
      const offered = await this.offer(copy, { ifNew: true })
      if (offered.ok && opened.ok) return ok({ ...offered.value, problem: opened.value.problem })
    }
    if (!opened.ok && isLoss(opened.refusal)) this.lost = { path, cause: opened.refusal }
    else this.lost = undefined
    return opened
  }

  async adopt(opening: Promise<Result<Session>>): Promise<Result<AppState>> {
    const opened = await opening
    if (!opened.ok) return opened
    await this.#release()
    const session = (this.#session = opened.value)
    this.#unsubscribe = session.subscribe((event) => this.#hear(event))
    // The list is changed at once; the window need not wait for it to reach the disk.
    void this.#noteRecent(session)
    return ok({ ...this.publish(), problem: session.notice })
  }

  async close(): Promise<AppState> {
    await this.#release()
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

  async perform(command: Command, previewedAt?: number): Promise<Result<Update | Preview>> {
    const saved = await this.#saving((session) => session.performOrPreview(command, previewedAt))
    if (!saved.ok) return saved
    if ('impact' in saved.value) return ok(saved.value)
    const { summary, warning } = saved.value
    return this.#handOver({ summary, warning }, 'patches')
  }

  /** For a change that puts a whole copy in the campaign's place. */
  async replace(change: (session: Session) => Promise<Result<Message>>): Promise<Result<Update>> {
    const done = await this.#saving(change)
    return done.ok ? this.#handOver({ summary: done.value }, 'whole') : done
  }

  /** Resolves once every change asked for so far has been saved or refused. */
  async idle(): Promise<void> {
    await this.#session?.idle()
    await this.preferences.idle()
  }

  async #saving<Done>(change: (session: Session) => Promise<Result<Done>>): Promise<Result<Done>> {
    if (!this.#session) return refuse('file.noneOpen')
    this.#saves.underWay += 1
    return change(this.#session).finally(() => {
      this.#saves = { underWay: this.#saves.underWay - 1, lastEndedAt: Date.now() }
    })
  }

  #handOver(told: Pick<Update, 'summary' | 'warning'>, as: 'patches' | 'whole'): Result<Update> {
    const session = this.#session
    if (!session) return refuse('file.noneOpen')
    if (session.ledger.campaign.name !== this.#shown?.campaign.name) void this.#noteRecent(session)
    const change = this.#catchUp(session.ledger, as)
    this.listeners.changed()
    return ok({ ...told, ...change })
  }

  /** Gives what brings the page's copy up to date, and notes that the page now has it. */
  #catchUp(ledger: Ledger, as: 'patches' | 'whole'): Pick<Update, 'change' | 'history'> {
    const [shown, { campaign, history }] = [this.#shown, ledger]
    this.#shown = ledger
    const change =
      shown && as === 'patches'
        ? { patches: patchesBetween(shown.campaign, campaign), since: shown.history.revision }
        : { campaign }
    return { change, history: viewOf(history) }
  }

  #tellWhatWasPlayed(): void {
    this.#playedTimer = undefined
    const ledger = this.#session?.ledger
    if (!ledger || ledger.history === this.#shown?.history) return
    this.listeners.send({ type: 'played', ...this.#catchUp(ledger, 'patches') })
  }

  #hear(event: SessionEvent): void {
    if (event.type === 'changed' && event.byPlayer && !this.#playedTimer) {
      this.#playedTimer = setTimeout(() => this.#tellWhatWasPlayed(), PLAYED_EVERY_MS)
    }
    if (event.type === 'problem') this.listeners.send(event)
    if (event.type !== 'reread') return
    const isReloaded = event.isNews && !this.#session?.conflict
    const notice = isReloaded ? say('file.reloaded') : undefined
    this.listeners.send({ type: 'state', state: this.publish(), notice })
  }

  #noteRecent({ path, ledger }: Session): Promise<void> {
    return this.preferences.noteOpened({ path, name: ledger.campaign.name, date: localToday() })
  }

  async #release(): Promise<void> {
    await this.phones.switchOff()
    await this.#session?.idle()
    this.#unsubscribe?.()
    this.#session = this.offered = undefined
  }
}

function viewOf({ revision, undo, redo }: History): HistoryView {
  return { revision, undo: undo.map(lineOf), redo: redo.map(lineOf) }
}
