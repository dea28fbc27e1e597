/** An Electron entry with no window of its own: `pdf-job.js FOLDER` turns its HTML into a PDF. */
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app } from 'electron'
import { present } from '../../shared/core/result'
import { stayOffline } from '../offline'
import { toPdf } from './paper'

const folder = present(process.argv.at(-1))

async function run(): Promise<void> {
  await app.whenReady()
  const html = await readFile(join(folder, 'pack.html'), 'utf8')
  await writeFile(join(folder, 'pack.pdf'), await toPdf(html))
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
