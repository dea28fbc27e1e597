import { execFile } from 'node:child_process'
import { mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ok, refuse, type Result } from '../../shared/core/result'
import { builtPath } from '../built-path'
import { electronEnvironment, sandboxFlags, type Runtime } from '../runtime/find-electron'
import { sandboxFault } from '../runtime/sandbox'

const JOB_LIMIT_MS = 10 * 60_000
/** These must be on the command line: set from inside the app, they come too late. */
const HEADLESS = process.platform === 'linux' ? ['--ozone-platform=headless', '--disable-gpu'] : []

/**
 * Makes a PDF from plain Node, by starting Electron for just that. It needs no display. Electron takes
 * about as long to start as the HTML does to make, so the two go side by side.
 */
export async function pdfFromNode(
  makeHtml: () => Promise<Result<string>>,
  runtime: Runtime,
): Promise<Result<Uint8Array>> {
  const folder = await mkdtemp(join(tmpdir(), 'bivouac-'))
  const args = [...sandboxFlags(), ...HEADLESS, builtPath('main', 'pdf-job.js'), folder]
  const job = promisify(execFile)(runtime.executable, args, {
    env: electronEnvironment(),
    timeout: JOB_LIMIT_MS,
  })
  const fault = job.then(
    () => undefined,
    (error: unknown) => error as Error & { stderr?: string },
  )
  try {
    const html = await makeHtml()
    if (!html.ok) return html
    // The job must never read half of it.
    await writeFile(join(folder, 'pack.tmp'), html.value)
    await rename(join(folder, 'pack.tmp'), join(folder, 'pack.html'))
    const error = await fault
    return error
      ? failure(error.stderr || error.message, runtime)
      : ok(await readFile(join(folder, 'pack.pdf')))
  } finally {
    job.child.kill('SIGKILL')
    await fault
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

function failure(output: string, { executable }: Runtime): Result<never> {
  const library = /error while loading shared libraries: ([^:]+)/.exec(output)?.[1]
  if (library) return refuse('runtime.missingLibrary', { library })
  return (
    sandboxFault(executable) ??
    refuse('runtime.pdfFailed', { reason: output.trim().split('\n')[0] ?? '' })
  )
}
