import { BrowserWindow, nativeTheme } from 'electron'
import type { AppEvent } from '../../shared/api'
import { builtPath } from '../built-path'
import { CHANNELS } from '../channels'
import { HOME_PAGE } from './pages'

/** How long a page may stay silent, with no save under way, before it is closed as hung. */
const CLOSING_GRACE_MS = 3_000

export class MainWindow {
  readonly native = new BrowserWindow({
    width: 1366,
    height: 768,
    minWidth: 960,
    minHeight: 600,
    title: 'Bivouac',
    icon: builtPath('renderer', 'icon.png'),
    show: false,
    webPreferences: {
      preload: builtPath('preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  /** Set when the page has died, until it has been told so. */
  hasCrashed = false
  /** Tells whether the page has reason to be slow, as when a save waits for a lock. */
  isSaving = (): boolean => false
  #mayClose = false
  #deadline: NodeJS.Timeout | undefined

  constructor() {
    this.native.on('close', (event) => {
      if (this.#mayClose) return
      event.preventDefault()
      this.send({ type: 'closing' })
      this.#deadline ??= setTimeout(() => this.#closeIfHung(), CLOSING_GRACE_MS)
    })
    // All that was confirmed is on disk, so a crashed page only needs to start again.
    this.native.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit' || reason === 'launch-failed') return
      this.hasCrashed = true
      // Reloading from inside this event brings the whole app down.
      setImmediate(() => this.native.reload())
    })
  }

  load(): Promise<void> {
    return this.native.loadURL(HOME_PAGE)
  }

  /** Once the theme is known, so that a dark room gets no flash of white. */
  reveal(): void {
    this.native.setBackgroundColor(nativeTheme.shouldUseDarkColors ? '#1b1815' : '#f5efe2')
    this.native.show()
  }

  send(event: AppEvent): void {
    if (this.native.isDestroyed()) return
    this.native.webContents.send(CHANNELS.event, JSON.stringify(event))
  }

  /** The page's answer to `closing`. It stays open while it holds a change that failed to save. */
  settleClosing(mayClose: boolean): void {
    clearTimeout(this.#deadline)
    this.#deadline = undefined
    this.#mayClose = mayClose
    if (mayClose && !this.native.isDestroyed()) this.native.close()
  }

  #closeIfHung(): void {
    if (this.isSaving()) this.#deadline?.refresh()
    else this.settleClosing(true)
  }

  bringForward(): void {
    if (this.native.isMinimized()) this.native.restore()
    this.native.focus()
  }
}
