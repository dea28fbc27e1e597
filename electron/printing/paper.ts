/** Lays a sheet out in a hidden window with scripts off, for a PDF or a printer. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { BrowserWindow, session, type Session, type WebContents } from 'electron'
import { ok, refuse, type Result } from '../../shared/core/result'
import type { Paper } from '../../shared/sheets/pack-options'
import { withoutScreenLayout } from './print-only'

/** A page that is still being written lets its window start in the meantime. */
type Html = string | Promise<string>

const SCHEME = 'sheet'
const documents = new Map<string, Html>()
let printSession: Session | undefined

export function toPdf(html: Html, signal?: AbortSignal): Promise<Uint8Array> {
  const printed = Promise.resolve(html).then(withoutScreenLayout)
  // Offscreen, so that it works with no display at all.
  return withPage(printed, { offscreen: true, signal }, (page) =>
    page.printToPDF({ preferCSSPageSize: true, printBackground: true, generateTaggedPDF: false }),
  )
}

/** Opens the system's print dialog. False if the user cancels it. */
export function toPrinter(
  html: string,
  paper: Paper,
  signal?: AbortSignal,
): Promise<Result<boolean>> {
  const pageSize = paper === 'a4' ? 'A4' : 'Letter'
  async function print(page: WebContents): Promise<Result<boolean>> {
    const [printed, reason] = await new Promise<[boolean, string]>((resolve) => {
      page.print({ printBackground: true, pageSize }, (...outcome) => resolve(outcome))
    })
    if (printed || /cancel/i.test(reason)) return ok(printed)
    // Chromium gives its reasons in English, so the usual one is put in our own words.
    return /no printers?|enumerate printers/i.test(reason)
      ? refuse('sheets.noPrinter')
      : refuse('sheets.printFailed', { reason })
  }
  return withPage(html, { offscreen: false, signal }, print)
}

async function withPage<T>(
  html: Html,
  { offscreen, signal }: { offscreen: boolean; signal?: AbortSignal },
  use: (page: WebContents) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted()
  const url = `${SCHEME}://pack/${randomUUID()}`
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: sheetSession(), javascript: false, sandbox: true, offscreen },
  })
  documents.set(url, html)
  // A cancelled job answers at once, but its window lives until Chromium has finished with it:
  // destroying one in mid-print makes the next PDFs fail, in any window.
  const work = window
    .loadURL(url)
    .then(() => {
      signal?.throwIfAborted()
      return use(window.webContents)
    })
    .finally(() => {
      documents.delete(url)
      window.destroy()
    })
  return Promise.race([work, ...(signal ? [rejectionOn(signal)] : [])])
}

async function rejectionOn(signal: AbortSignal): Promise<never> {
  await once(signal, 'abort')
  throw signal.reason
}

/** Serves documents from memory: a data URL stops at 2 MB, and a temp file can be left behind. */
function sheetSession(): Session {
  if (printSession) return printSession
  printSession = session.fromPartition('printing')
  const headers = { 'content-type': 'text/html; charset=utf-8' }
  printSession.protocol.handle(
    SCHEME,
    async ({ url }) => new Response(await documents.get(url), { headers }),
  )
  return printSession
}
