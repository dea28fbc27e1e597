/** Puts the preferences, the menus and the campaign behind a window that is already loading. */
import { join } from 'node:path'
import { app, nativeTheme } from 'electron'
import type { AppEvent, AppState } from '../../shared/api'
import { refuse, type Result } from '../../shared/core/result'
import { PreferencesFile } from '../storage/preferences-file'
import type { MainWindow } from './main-window'
import { Menus } from './menus'
import { createAnswerer, type Answerer } from './requests'
import { Workbench } from './workbench'

export interface Backend {
  answer: Answerer
  openDropped: (path: unknown) => Promise<Result<AppState>>
  /** For a file that the system hands over. */
  openFile: (path: string) => Promise<void>
  idle: () => Promise<void>
}

export async function start(window: MainWindow, requestedFile?: string): Promise<Backend> {
  const preferencesPath = join(app.getPath('userData'), 'preferences.json')
  const locale = app.getPreferredSystemLanguages()[0] ?? app.getLocale()
  const preferences = await PreferencesFile.open(preferencesPath, locale)
  nativeTheme.themeSource = preferences.data.theme

  const send = (event: AppEvent): void => window.send(event)
  const bench: Workbench = new Workbench(preferences, {
    send,
    changed: () => menus.show(bench.state),
  })
  const menus = new Menus(bench.words, send)
  const path = requestedFile ?? preferences.data.lastOpen
  const opened = path ? await bench.open(path) : undefined
  menus.show(bench.state)
  window.reveal()

  return {
    answer: createAnswerer(bench, window, opened?.ok ? undefined : opened?.refusal),
    openDropped: async (path) =>
      typeof path === 'string' && path !== '' ? bench.open(path) : refuse('file.notACampaign'),
    async openFile(path) {
      const opened = await bench.open(path)
      send(
        opened.ok
          ? { type: 'state', state: opened.value }
          : { type: 'problem', problem: opened.refusal },
      )
    },
    idle: () => bench.idle(),
  }
}
