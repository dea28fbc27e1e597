/** The desktop app's entry. */
import { join, resolve } from 'node:path'
import { app, nativeTheme } from 'electron'
import type { AppEvent } from '../shared/api'
import { stayOffline } from './offline'
import { CampaignFile } from './storage/campaign-file'
import { PreferencesFile } from './storage/preferences-file'
import { MainWindow } from './window/main-window'
import { Menus } from './window/menus'
import { declareScheme, servePages } from './window/pages'
import { answerRequests } from './window/requests'
import { Workbench } from './window/workbench'

let requestedFile = fileArgument()
/** Until the window is up, a file that the system hands over waits for the launch. */
let openFile = (path: string): void => void (requestedFile = path)

/** Run from source, the first plain argument is the app's own folder. */
function fileArgument(): string | undefined {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const path = plain[process.defaultApp ? 1 : 0]
  return path && resolve(path)
}

async function launch(): Promise<void> {
  await app.whenReady()
  servePages()
  const preferencesPath = join(app.getPath('userData'), 'preferences.json')
  const locale = app.getPreferredSystemLanguages()[0] ?? app.getLocale()
  const preferences = await PreferencesFile.open(preferencesPath, locale)
  nativeTheme.themeSource = preferences.data.theme

  const window = new MainWindow()
  const send = (event: AppEvent): void => window.send(event)
  const bench: Workbench = new Workbench(preferences, {
    send,
    changed: () => menus.show(bench.state),
  })
  const menus = new Menus(bench.words, send)
  menus.show(bench.state)

  const path = requestedFile ?? preferences.data.lastOpen
  const opening = path ? bench.adopt(CampaignFile.open(path)) : Promise.resolve(undefined)
  answerRequests(
    bench,
    window,
    opening.then((opened) => (opened?.ok ? undefined : opened?.refusal)),
  )

  openFile = (path) => {
    void bench.adopt(CampaignFile.open(path)).then((opened) => {
      send(
        opened.ok
          ? { type: 'state', state: opened.value }
          : { type: 'problem', problem: opened.refusal },
      )
    })
  }
  app.on('second-instance', (_event, _arguments, _folder, data) => {
    window.bringForward()
    const { file } = data as { file?: string }
    if (file) openFile(file)
  })
  window.native.on('closed', () => void bench.idle().then(() => app.quit()))
  await window.load()
}

if (app.requestSingleInstanceLock({ file: requestedFile ?? '' })) {
  stayOffline()
  declareScheme()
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
