import { BrowserWindow, nativeTheme } from 'electron'
import type { AppEvent } from '../../shared/api'
import { builtPath } from '../built-path'
import { CHANNELS } from '../channels'
import { HOME_PAGE } from './pages'

/** How long a closing window may take to hand over a half-typed field. */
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
  #mayClose = false
  #deadline: NodeJS.Timeout | undefined

  constructor() {
    this.native.on('close', (event) => {
      if (this.#mayClose) return
      event.preventDefault()
      this.send({ type: 'closing' })
      this.#deadline ??= setTimeout(() => this.settleClosing(true), CLOSING_GRACE_MS)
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
    if (!this.native.isDestroyed()) this.native.webContents.send(CHANNELS.event, event)
  }

  /** The page's answer to `closing`. It stays open while it holds a change that failed to save. */
  settleClosing(mayClose: boolean): void {
    clearTimeout(this.#deadline)
    this.#deadline = undefined
    this.#mayClose = mayClose
    if (mayClose && !this.native.isDestroyed()) this.native.close()
  }

  bringForward(): void {
    if (this.native.isMinimized()) this.native.restore()
    this.native.focus()
  }
}
