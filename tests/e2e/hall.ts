/** The players' phones and the wall, as pages of another Chromium that has none of the app's code. */
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { test as base, EXECUTABLE, expect, Organizer } from './organizer'

const BROWSER = `const { app } = require('electron')
app.on('window-all-closed', () => undefined)
app.on('session-created', (session) => {
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
})`
/** What a browser says by itself when the network is away or a request is refused. */
const NETWORK_NOISE = /^Failed to load resource/

/** On loopback a page is a secure context. On a club's network it is not, and lacks these. */
function loseSecureContext() {
  delete Crypto.prototype.randomUUID
  delete Crypto.prototype.subtle
  delete Navigator.prototype.clipboard
  delete Navigator.prototype.serviceWorker
}

class Phone extends Organizer {
  async tab(name) {
    await this.click(`phone.tab.${name}`, undefined, this.page.getByRole('navigation').last())
  }

  /** A phone's page scrolls inside its frame, so for a picture the screen is made as tall as the page. */
  async look(name, options) {
    const hidden = await this.main.evaluate((main) => main.scrollHeight - main.clientHeight)
    const isUnrolled = process.env.BIVOUAC_SCREENSHOTS && hidden > 0 && !options?.asItIs
    if (isUnrolled) await this.resize(Math.min(this.size.height + hidden, 1500))
    await super.look(`phone-${name}`, options)
    if (isUnrolled) await this.resize(this.size.height)
  }

  resize(height) {
    const { width } = this.size
    return this.devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: width < 500,
    })
  }

  setOffline(offline) {
    const unthrottled = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 }
    return this.devtools.send('Network.emulateNetworkConditions', { offline, ...unthrottled })
  }

  get steps() {
    return this.page.getByRole('log').locator('.passage')
  }
}

class Hall {
  phones = []
  /** Every address that any page has asked for. */
  asked = []

  constructor(organizer) {
    this.organizer = organizer
  }

  /** Switches the phones on in the window, on loopback, at a port that stays the same for the test. */
  async switchOn() {
    const o = this.organizer
    this.port ??= await freePort()
    await o.go('phones')
    await o.field('phones.address').selectOption('127.0.0.1')
    await o.page.getByLabel(o.t('phones.port'), { exact: true }).fill(String(this.port))
    await o.click('phones.switchOn')
    await expect(o.main).toContainText(`http://127.0.0.1:${this.port}`)
  }

  /** Reads a link off the window, as a camera would. Without a name, it is the wall's. */
  async linkOf(name) {
    const o = this.organizer
    await o.click(name ? 'phones.linkOf' : 'phones.wallLink', { name })
    const url = await o.dialog.locator('.url').innerText()
    await o.click('action.close', undefined, o.dialog)
    return url
  }

  async open(url, size = { width: 360, height: 700 }) {
    const { language } = this.organizer
    this.browser ??= await _electron.launch({
      executablePath: EXECUTABLE,
      args: [
        this.organizer.write('browser.cjs', BROWSER),
        `--user-data-dir=${this.organizer.folder.at('browser')}`,
      ],
    })
    const opening = this.browser.waitForEvent('window')
    await this.browser.evaluate(
      async ({ app, BrowserWindow }, { size, partition }) => {
        await app.whenReady()
        const webPreferences = { partition, backgroundThrottling: false }
        void new BrowserWindow({
          ...size,
          useContentSize: true,
          frame: false,
          webPreferences,
        }).loadURL('about:blank')
      },
      { size, partition: `phone-${this.phones.length}` },
    )
    const page = await opening
    const phone = Object.assign(new Phone(), {
      language,
      size,
      devtools: await page.context().newCDPSession(page),
    })
    this.phones.push(phone)
    await phone.devtools.send('Network.enable')
    await phone.devtools.send('Emulation.setUserAgentOverride', {
      userAgent: 'Phone',
      acceptLanguage: language,
    })
    await phone.devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true })
    await phone.resize(size.height)
    await page.addInitScript(loseSecureContext)
    page.on(
      'request',
      (request) => request.url().startsWith('data:') || this.asked.push(request.url()),
    )
    await page.goto(url)
    await phone.watch(page)
    return phone
  }

  /** Makes the manual's picture, from the top of some screens that have been looked at. */
  async keepSideBySide(...names) {
    const [folder, { language }] = [process.env.BIVOUAC_SCREENSHOTS, this.organizer]
    if (!folder) return
    const images = names.map((name) =>
      readFileSync(join(folder, `phone-${name}.${language}.png`), 'base64'),
    )
    const [{ page, devtools }] = this.phones
    await page.goto('about:blank')
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 376 * names.length - 16,
      height: 700,
      deviceScaleFactor: 1,
      mobile: false,
    })
    await page.setContent(`<body style="display: flex; align-items: start; gap: 16px; margin: 0; overflow: hidden">
      ${images.map((image) => `<img src="data:image/png;base64,${image}">`).join('')}`)
    const { data } = await devtools.send('Page.captureScreenshot')
    writeFileSync(join(folder, `phones-side-by-side.${language}.png`), data, 'base64')
  }

  async seat(...names) {
    const phones = []
    for (const name of names) phones.push(await this.open(await this.linkOf(name)))
    return phones
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export const test = base.extend({
  hall: async ({ organizer }, use) => {
    const hall = new Hall(organizer)
    await use(hall)
    await hall.browser?.close()
    for (const phone of hall.phones) phone.folder.remove()
    const errors = hall.phones.flatMap((phone) => phone.errors)
    expect(errors.filter((error) => !NETWORK_NOISE.test(error))).toEqual([])
    expect(hall.asked.filter((url) => !url.startsWith(`http://127.0.0.1:${hall.port}/`))).toEqual(
      [],
    )
  },
})
