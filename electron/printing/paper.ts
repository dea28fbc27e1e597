/** Lays a sheet out in a hidden window with scripts off, for a PDF or a printer. */
import { randomUUID } from 'node:crypto'
import { BrowserWindow, session, type Session, type WebContents } from 'electron'
import { ok, refuse, type Result } from '../../shared/core/result'
import type { Paper } from '../../shared/sheets/pack-options'

const SCHEME = 'sheet'
const documents = new Map<string, string>()
let printSession: Session | undefined

export function toPdf(html: string): Promise<Uint8Array> {
  // Offscreen, so that it works with no display at all.
  return withPage(html, { offscreen: true }, (page) =>
    page.printToPDF({ preferCSSPageSize: true, printBackground: true, generateTaggedPDF: false }),
  )
}

/** Opens the system's print dialog. False if the user cancels it. */
export function toPrinter(html: string, paper: Paper): Promise<Result<boolean>> {
  const pageSize = paper === 'a4' ? 'A4' : 'Letter'
  const print = (page: WebContents): Promise<Result<boolean>> =>
    new Promise((resolve) => {
      page.print({ printBackground: true, pageSize }, (printed, reason) => {
        const failed = !printed && !/cancel/i.test(reason)
        resolve(failed ? refuse('sheets.printFailed', { reason }) : ok(printed))
      })
    })
  return withPage(html, { offscreen: false }, print)
}

async function withPage<T>(
  html: string,
  { offscreen }: { offscreen: boolean },
  use: (page: WebContents) => Promise<T>,
): Promise<T> {
  const url = `${SCHEME}://pack/${randomUUID()}`
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: sheetSession(), javascript: false, sandbox: true, offscreen },
  })
  documents.set(url, html)
  try {
    await window.loadURL(url)
    return await use(window.webContents)
  } finally {
    documents.delete(url)
    window.destroy()
  }
}

/** Serves documents from memory: a data URL stops at 2 MB, and a temp file can be left behind. */
function sheetSession(): Session {
  if (printSession) return printSession
  printSession = session.fromPartition('printing')
  const headers = { 'content-type': 'text/html; charset=utf-8' }
  printSession.protocol.handle(SCHEME, ({ url }) => new Response(documents.get(url), { headers }))
  return printSession
}
