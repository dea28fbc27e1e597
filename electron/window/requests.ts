/** Answers the window, after checking the shape of what it asks. */
import type { z } from 'zod'
import { REQUESTS, type Answers, type RequestName } from '../../shared/api'
import { say, type Message } from '../../shared/core/message'
import { validate } from '../../shared/core/validate'
import { fileRequests } from './file-requests'
import type { MainWindow } from './main-window'
import { sheetRequests } from './sheet-requests'
import type { Workbench } from './workbench'

export type Handlers = {
  [Name in RequestName]: (
    input: z.output<(typeof REQUESTS)[Name]>,
  ) => Answers[Name] | Promise<Answers[Name]>
}

export type Answerer = (name: unknown, input: unknown) => unknown

/** `launchProblem` is why the file asked for at launch is not open. */
export function createAnswerer(
  bench: Workbench,
  window: MainWindow,
  launchProblem: Message | undefined,
): Answerer {
  const handlers = createHandlers(bench, window, launchProblem)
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
  bench: Workbench,
  window: MainWindow,
  launchProblem: Message | undefined,
): Handlers {
  let untold = launchProblem
  return {
    ...fileRequests(bench, window.native),
    ...sheetRequests(bench, window),

    start() {
      const problem = window.hasCrashed ? say('app.crashed') : untold
      window.hasCrashed = false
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
