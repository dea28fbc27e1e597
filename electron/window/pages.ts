/** Serves the window's own files from a scheme of ours, under a strict content policy. */
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { protocol } from 'electron'
import { builtPath } from '../built-path'

const SCHEME = 'app'
export const HOME_PAGE = `${SCHEME}://bivouac/index.html`

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
}

export function servePages(): void {
  const root = builtPath('renderer')
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(root, new URL(url).pathname)
    const type = path.startsWith(root + sep) ? CONTENT_TYPES[extname(path)] : undefined
    const body = type && (await readFile(path).catch(() => undefined))
    if (!type || !body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: { 'content-type': type, 'content-security-policy': CONTENT_POLICY },
    })
  })
}
