/** The desktop app's entry. It starts the page first, and loads the engine while the page loads. */
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { app, Menu } from 'electron'
import { stayOffline } from './offline'
import { MainWindow } from './window/main-window'
import { declareScheme, servePages } from './window/pages'
import { receiveRequests } from './window/receive'

let requestedFile = fileArgument()
/** Until the window is up, a file that the system hands over waits for the launch. */
let openFile = (path: string): void => void (requestedFile = path)

/** Run from source, the first plain argument is the app's own folder. */
function fileArgument(): string | undefined {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const path = plain[process.defaultApp ? 1 : 0]
  // A Linux desktop may hand a double-clicked file over as a URL.
  return path && (path.startsWith('file://') ? fileURLToPath(path) : resolve(path))
}

async function launch(): Promise<void> {
  await app.whenReady()
  servePages()
  const window = new MainWindow()
  const starting = import('./window/start').then(({ start }) => start(window, requestedFile))
  receiveRequests(window, starting)

  openFile = (path) => void starting.then((backend) => backend.openFile(path))
  app.on('second-instance', (_event, _arguments, _folder, data) => {
    window.bringForward()
    const { file } = data as { file?: string }
    if (file) openFile(file)
  })
  window.native.on('closed', () => {
    void starting.then((backend) => backend.idle()).finally(() => app.quit())
  })
  await window.load()
}

if (app.requestSingleInstanceLock({ file: requestedFile ?? '' })) {
  stayOffline()
  declareScheme()
  // By default, V8 keeps 10 MB more for short-lived objects than a campaign has use for.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2')
  setFlagsFromString('--semi-space-growth-factor=1')
  // Spares building the default menu, which ours replaces.
  Menu.setApplicationMenu(null)
  // The app quits by itself, once the last change is on disk.
  app.on('window-all-closed', () => undefined)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openFile(path)
  })
  void launch()
} else {
  app.quit()
}
