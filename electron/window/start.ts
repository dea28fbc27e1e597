/** Puts the preferences, the menus and the campaign behind a window that is already loading. */
import { join } from 'node:path'
import { app, nativeTheme } from 'electron'
import type { AppEvent, AppState } from '../../shared/api'
import { refuse, type Result } from '../../shared/core/result'
import { PreferencesFile } from '../storage/preferences-file'
import type { MainWindow } from './main-window'
import { Menus } from './menus'
import { createAnswerer, type Answerer } from './requests'
import { WindowState } from './window-state'

export interface Backend {
  answer: Answerer
  openDropped: (path: unknown) => Promise<Result<AppState>>
  /** For a file that the system hands over. The page opens it, once its own changes are saved. */
  openFile: (path: string) => void
  idle: () => Promise<void>
}

export async function start(window: MainWindow, requestedFile?: string): Promise<Backend> {
  const preferencesPath = join(app.getPath('userData'), 'preferences.json')
  const locale =
    app.commandLine.getSwitchValue('lang') ||
    (app.getPreferredSystemLanguages()[0] ?? app.getLocale())
  const preferences = await PreferencesFile.open(
    preferencesPath,
    locale,
    app.getLocaleCountryCode(),
  )
  nativeTheme.themeSource = preferences.data.theme

  const send = (event: AppEvent): void => window.send(event)
  const host: WindowState = new WindowState(preferences, {
    send,
    changed: () => menus.show(host.state),
  })
  const menus = new Menus(host.words, send)
  const path = requestedFile ?? preferences.data.lastOpen
  const opened = path ? await host.open(path) : undefined
  menus.show(host.state)
  window.isSaving = () => host.isSaving
  window.reveal()

  return {
    answer: createAnswerer(host, window, opened?.ok ? opened.value.problem : opened?.refusal),
    openDropped: async (path) =>
      typeof path === 'string' && path !== '' ? host.open(path) : refuse('file.notACampaign'),
    openFile(path) {
      host.handedOver = path
      send({ type: 'handedOver' })
    },
    async idle() {
      await host.phones.switchOff()
      await host.idle()
    },
  }
}
