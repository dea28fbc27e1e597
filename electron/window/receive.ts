import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { CHANNELS } from '../channels'
import type { MainWindow } from './main-window'
import { HOME_PAGE } from './pages'
import type { Backend } from './start'

/** Takes requests from our own page alone. Those that come before the engine is loaded wait for it. */
export function receiveRequests(window: MainWindow, starting: Promise<Backend>): void {
  const checkSender = ({ sender, senderFrame }: IpcMainInvokeEvent): void => {
    const isOurPage = sender === window.native.webContents && senderFrame?.url === HOME_PAGE
    if (!isOurPage) throw new Error('A request came from a page that is not ours')
  }

  ipcMain.handle(CHANNELS.ask, async (event, name: unknown, input: unknown) => {
    checkSender(event)
    const answer = await (await starting).answer(name, input)
    return name === 'previewPack' ? answer : JSON.stringify(answer)
  })

  ipcMain.handle(CHANNELS.openDropped, async (event, path: unknown) => {
    checkSender(event)
    return JSON.stringify(await (await starting).openDropped(path))
  })
}
