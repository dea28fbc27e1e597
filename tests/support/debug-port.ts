import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium } from '@playwright/test'

/** Starts an Electron app and reaches only its page, which is all that a packaged one's fuses allow. */
export async function launchOverPort(executable, args) {
  const flags = ['--remote-debugging-port=0', '--no-sandbox', '--lang=en']
  const env = { ...process.env, LC_ALL: 'C.UTF-8' }
  const child = spawn(executable, [...args, ...flags], { env, stdio: ['ignore', 'ignore', 'pipe'] })
  const ended = once(child, 'exit')
  const address = await new Promise((resolve, reject) => {
    let output = ''
    child.stderr.on('data', (chunk) => {
      const found = /DevTools listening on (\S+)\s/.exec((output += chunk))
      if (found) resolve(found[1])
    })
    void ended.then(() => reject(new Error(`The app ended at once: ${output}`)))
  })
  const browser = await chromium.connectOverCDP(address)
  const [context] = browser.contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  async function quit() {
    await page.evaluate('setTimeout(() => window.close())')
    await ended
  }
  return { browser, page, quit, kill: () => child.kill('SIGKILL') }
}
