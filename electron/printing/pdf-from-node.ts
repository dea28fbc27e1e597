import { spawnSync } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ok, refuse, type Result } from '../../shared/core/result'
import { builtPath } from '../built-path'
import { electronEnvironment, sandboxFlags, type Runtime } from '../runtime/find-electron'
import { sandboxFault } from '../runtime/sandbox'

const JOB_LIMIT_MS = 10 * 60_000
/** These must be on the command line: set from inside the app, they come too late. */
const HEADLESS = process.platform === 'linux' ? ['--ozone-platform=headless', '--disable-gpu'] : []

/** Makes a PDF from plain Node, by starting Electron for just that. It needs no display. */
export async function pdfFromNode(html: string, runtime: Runtime): Promise<Result<Uint8Array>> {
  const folder = await mkdtemp(join(tmpdir(), 'bivouac-'))
  try {
    await writeFile(join(folder, 'pack.html'), html)
    const args = [...sandboxFlags(), ...HEADLESS, builtPath('main', 'pdf-job.js'), folder]
    const job = spawnSync(runtime.executable, args, {
      encoding: 'utf8',
      env: electronEnvironment(),
      timeout: JOB_LIMIT_MS,
    })
    if (job.status === 0) return ok(await readFile(join(folder, 'pack.pdf')))
    return failure(job.error?.message ?? job.stderr, runtime)
  } finally {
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
