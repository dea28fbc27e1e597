/** Answers the window, after checking who asks and the shape of what they ask. */
import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import type { z } from 'zod'
import { REQUESTS, type Answers, type RequestName } from '../../shared/api'
import type { Message } from '../../shared/core/message'
import { refuse } from '../../shared/core/result'
import { validate } from '../../shared/core/validate'
import { CHANNELS } from '../channels'
import { CampaignFile } from '../storage/campaign-file'
import { fileRequests } from './file-requests'
import type { MainWindow } from './main-window'
import { HOME_PAGE } from './pages'
import { sheetRequests } from './sheet-requests'
import type { Workbench } from './workbench'

export type Handlers = {
  [Name in RequestName]: (
    input: z.output<(typeof REQUESTS)[Name]>,
  ) => Answers[Name] | Promise<Answers[Name]>
}

/** `launching` settles once the file asked for at launch is open, or with why it is not. */
export function answerRequests(
  bench: Workbench,
  window: MainWindow,
  launching: Promise<Message | undefined>,
): void {
  const handlers = createHandlers(bench, window, launching)
  const checkSender = ({ sender, senderFrame }: IpcMainInvokeEvent): void => {
    const isOurPage = sender === window.native.webContents && senderFrame?.url === HOME_PAGE
    if (!isOurPage) throw new Error('A request came from a page that is not ours')
  }

  ipcMain.handle(CHANNELS.ask, (event, name: unknown, input: unknown) => {
    checkSender(event)
    if (!isRequestName(name)) throw new Error('The window made an unknown request')
    const parsed = validate<unknown>(REQUESTS[name], input)
    return parsed.ok ? handlers[name](parsed.value as never) : parsed
  })

  ipcMain.handle(CHANNELS.openDropped, (event, path: unknown) => {
    checkSender(event)
    const onDisk = typeof path === 'string' && path !== ''
    return onDisk ? bench.adopt(CampaignFile.open(path)) : refuse('file.notACampaign')
  })
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name)
}

function createHandlers(
  bench: Workbench,
  window: MainWindow,
  launching: Promise<Message | undefined>,
): Handlers {
  let untold: typeof launching | undefined = launching
  return {
    ...fileRequests(bench, window.native),
    ...sheetRequests(bench, window.native),

    async start() {
      const problem = await untold
      untold = undefined
      return { ...bench.publish(), problem }
    },

    setPreferences: (values) => bench.setPreferences(values),
    perform: (command) => bench.perform(command),

    async readLists(bytes) {
      const { readContent } = await import('../../shared/rosters/read-lists')
      return readContent(bytes, bench.words.language)
    },

    async settleClosing({ mayClose }) {
      await bench.idle()
      window.settleClosing(mayClose)
      return undefined
    },
  }
}
