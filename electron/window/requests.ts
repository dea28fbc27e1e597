/** Answers the window, after checking the shape of what it asks. */
import type { z } from 'zod'
import { REQUESTS, type Answers, type RequestName } from '../../shared/api'
import { say, type Message } from '../../shared/core/message'
import { validate } from '../../shared/core/validate'
import { exportRequests } from './export-requests'
import { fileRequests } from './file-requests'
import type { MainWindow } from './main-window'
import { mergeRequests } from './merge-requests'
import { phoneRequests } from './phone-requests'
import { sheetRequests } from './sheet-requests'
import type { WindowState } from './window-state'

export type Handlers = {
  [Name in RequestName]: (
    input: z.output<(typeof REQUESTS)[Name]>,
  ) => Answers[Name] | Promise<Answers[Name]>
}

export type Answerer = (name: unknown, input: unknown) => unknown

/** `launchProblem` is about the file asked for at launch, and is told once. */
export function createAnswerer(
  host: WindowState,
  window: MainWindow,
  launchProblem: Message | undefined,
): Answerer {
  const handlers = createHandlers(host, window, launchProblem)
  return (name, input) => {
    if (!isRequestName(name)) throw new Error('The window made an unknown request')
    const parsed = validate(REQUESTS[name], input)
    return parsed.ok ? handlers[name](parsed.value as never) : parsed
  }
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name)
}

function createHandlers(
  host: WindowState,
  window: MainWindow,
  launchProblem: Message | undefined,
): Handlers {
  let untold = launchProblem
  const files = fileRequests(host, window.native)
  return {
    ...files,
    ...exportRequests(host, window.native),
    ...mergeRequests(host, window.native),
    ...sheetRequests(host, window),
    ...phoneRequests(host, window),

    async start() {
      // A file that was handed over while the page loaded has had nobody to hear of it.
      const handedOver = await files.openHandedOver(undefined)
      untold = (handedOver.ok ? handedOver.value?.problem : handedOver.refusal) ?? untold
      const problem = window.hasCrashed ? say('app.crashed') : untold
      window.hasCrashed = false
      untold = undefined
      return { ...host.publish(), problem }
    },

    setPreferences: (values) => host.setPreferences(values),
    perform: ({ command, previewedAt }) => host.perform(command, previewedAt),

    async settleClosing({ mayClose }) {
      await host.idle()
      window.settleClosing(mayClose)
      return undefined
    },
  }
}
