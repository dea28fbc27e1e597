import { app } from 'electron'

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
/** Writing to the clipboard is the one permission given; reading it is not. */
const COPYING = 'clipboard-sanitized-write'

/** Cuts every page off from the network, the machine's devices and other pages. Call it first. */
export function stayOffline(): void {
  // With nothing to fetch, Chromium's network service needs no process of its own (17 MB).
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  app.on('session-created', (session) => {
    // `spellcheck: false` on a window is not enough: the session would still fetch a dictionary.
    session.setSpellCheckerEnabled(false)
    session.setSpellCheckerLanguages([])
    session.setPermissionRequestHandler((_contents, permission, grant) =>
      grant(permission === COPYING),
    )
    session.setPermissionCheckHandler((_contents, permission) => permission === COPYING)
    session.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, answer) => {
      answer({ cancel: true })
    })
  })
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}
