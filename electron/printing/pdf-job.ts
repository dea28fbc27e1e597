/** An Electron entry with no window of its own: `pdf-job.js FOLDER` turns its HTML into a PDF. */
import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { app } from 'electron'
import { present } from '../../shared/core/result'
import { stayOffline } from '../offline'
import { toPdf } from './paper'

const folder = present(process.argv.at(-1))

const POLL_MS = 5
const PATIENCE_MS = 10 * 60_000

/** The job starts while its HTML is being made. On Windows, Electron could not read it from a pipe. */
async function htmlOnceWritten(): Promise<string> {
  const path = join(folder, 'pack.html')
  while (!existsSync(path)) {
    if (performance.now() > PATIENCE_MS || !existsSync(folder)) app.exit(1)
    await sleep(POLL_MS)
  }
  return readFile(path, 'utf8')
}

async function run(): Promise<void> {
  await app.whenReady()
  await writeFile(join(folder, 'pack.pdf'), await toPdf(htmlOnceWritten()))
}

stayOffline()
app.setPath('userData', join(folder, 'profile'))
app.dock?.hide()
// Without a listener, closing the hidden window would quit before the PDF is written.
app.on('window-all-closed', () => undefined)
run().then(
  () => app.exit(0),
  (error: unknown) => {
    console.error(error)
    app.exit(1)
  },
)
