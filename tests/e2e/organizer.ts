/** Drives the real Electron window as an organizer would. Only the system's dialogs are stood in for. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import { createWords } from '../../shared/locales/words'
import { bivouacJson, ROOT } from '../support/cli'
import { launchOverPort } from '../support/debug-port'
import { useOwnDisplay } from '../support/display'
import { makeFolder } from '../support/folders'
import { readPdf } from '../support/pdf'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const RAW_TEXT =
  /\{\{\w+\}\}|\b(player|army|unit|battle|roster)-\d+\b|\[object |\bundefined\b|\bNaN\b/
export const EXECUTABLE = bivouacJson('runtime').executable

/** A long flow runs in French, whose texts are the longer; in English too when its screens are kept. */
export const LANGUAGES_TRIED = process.env.BIVOUAC_SCREENSHOTS ? ['en', 'fr'] : ['fr']

export class Organizer {
  folder = makeFolder()
  errors = []
  language = 'en'
  words = createWords(() => this.language)
  t = this.words.t

  /** `language` is the system's on first launch. */
  async launch({ language = this.language, file } = {}) {
    this.language = language
    const profile = `--user-data-dir=${this.folder.at('profile')}`
    this.app = await _electron.launch({
      executablePath: EXECUTABLE,
      args: [ROOT, profile, `--lang=${language}`, ...(file ? [file] : [])],
      // Under a locale that is not installed, Chromium cannot open files with accented names.
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
      colorScheme: null,
    })
    return this.watch(await this.app.firstWindow())
  }

  /** Its fuses keep the tests out of its main process, so no menu or dialog can be stood in for. */
  async launchPackaged(executable, file) {
    this.packaged = await launchOverPort(executable, [
      `--user-data-dir=${this.folder.at('profile')}`,
      ...(file ? [file] : []),
    ])
    return this.watch(this.packaged.page)
  }

  quitPackaged() {
    return this.packaged.quit()
  }

  async watch(page) {
    this.page = page
    this.page.setDefaultTimeout(20_000)
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    this.page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()))
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible()
    return this.page
  }

  /** Writes a sample campaign with the command line, and opens it. */
  async launchSample({ language = 'en', players = 8, rounds = 2, prepare = () => undefined } = {}) {
    this.file = this.folder.at('club.bivouac.json')
    bivouacJson('sample', this.file, '--players', players, '--rounds', rounds, '--lang', language)
    prepare(this.file)
    return this.launch({ language, file: this.file })
  }

  /** Closes the window, as its cross does, and waits for the app to end. */
  quit() {
    return this.#endBy(({ BrowserWindow }) => {
      setImmediate(() => BrowserWindow.getAllWindows().forEach((window) => window.close()))
    })
  }

  /** Ends what still runs, whatever it holds. */
  async leave() {
    if (this.app) await this.#endBy(({ app }) => void setImmediate(() => app.exit()))
    this.packaged?.kill()
  }

  async #endBy(order) {
    const ended = this.app.waitForEvent('close')
    // The app may be gone before it answers; if it stays, the wait fails.
    await this.app.evaluate(order).catch(() => undefined)
    await ended
    this.app = undefined
  }

  /** Ends the app with no warning, as a crash would. */
  async kill() {
    const ended = this.app.waitForEvent('close')
    this.app.process().kill('SIGKILL')
    await ended
    this.app = undefined
  }

  async restart() {
    await this.quit()
    return this.launch()
  }

  write(name, content) {
    writeFileSync(this.folder.at(name), content)
    return this.folder.at(name)
  }

  /** What the next save and open dialogs answer. */
  willChoose(path) {
    return this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
    }, path)
  }

  menu(id) {
    return this.app.evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu().getMenuItemById(id)
      if (!item.enabled) throw new Error(`The menu item ${id} is disabled`)
      item.click()
    }, id)
  }

  /** Changes the window's language, as the View menu does. */
  async speak(language) {
    await this.menu(language)
    await expect(this.page.locator('html')).toHaveAttribute('lang', language)
    this.language = language
  }

  /** A real drag from outside the window. */
  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files, dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data })
    }
    await devtools.detach()
  }

  /** Pastes from the real clipboard, with the focus in no field. */
  async paste(text) {
    await this.page.evaluate(() => document.activeElement.blur())
    await this.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
    await this.page.keyboard.press('ControlOrMeta+v')
  }

  /** Does something that takes one step at the desk, and waits until the log has it. */
  async step(act) {
    const steps = this.page.getByRole('log').locator('.passage')
    const before = await steps.count()
    await act()
    await expect(steps).toHaveCount(before + 1)
  }

  /** Does something that makes one change, and waits until it is on disk and on screen. */
  async saving(act) {
    const shell = this.page.locator('.shell')
    const revision = Number(await shell.getAttribute('data-revision'))
    await act()
    await expect(shell).toHaveAttribute('data-revision', String(revision + 1))
  }

  async pickFile(open, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), open()])
    await chooser.setFiles(path)
  }

  async createCampaign(name, choose) {
    await this.button('welcome.new').click()
    await choose?.()
    this.file = this.folder.at('new.bivouac')
    await this.willChoose(this.file)
    await this.type(this.field('settings.name'), name)
    await expect(this.page).toHaveTitle(`${name} – Bivouac`)
  }

  /** Saves what File offers to print, and gives its text. */
  async savePdf(name) {
    await this.willChoose(this.folder.at(name))
    await this.menu('savePdf')
    await expect(this.status).toContainText(name)
    const kept = process.env.BIVOUAC_SCREENSHOTS
    if (kept) cpSync(this.folder.at(name), join(kept, `${this.language}.${name}`))
    return (await readPdf(this.folder.at(name))).map(({ text }) => text).join(' ')
  }

  unitNames() {
    return this.main.locator('.unit-name').evaluateAll((fields) => fields.map(({ value }) => value))
  }

  button(key, facts, within = this.page) {
    return within.getByRole('button', { name: this.t(key, facts) })
  }

  click(key, facts, within = this.page) {
    return within.getByRole('button', { name: this.t(key, facts), exact: true }).click()
  }

  field(key, facts) {
    return this.page
      .getByLabel(this.t(key, facts))
      .and(this.page.locator('input, select, textarea'))
  }

  choose(key, facts) {
    return this.page.getByRole('radio', { name: this.t(key, facts), exact: true }).check()
  }

  async type(field, text) {
    await field.fill(text)
    await this.page.keyboard.press('Enter')
  }

  async go(screen) {
    await this.click(`screen.${screen}`, undefined, this.page.getByRole('complementary'))
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(
      this.t(`screen.${screen}`),
    )
  }

  get main() {
    return this.page.getByRole('main')
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  get status() {
    return this.page.getByRole('status')
  }

  get alert() {
    return this.page.getByRole('alert')
  }

  async lookInBoth(name) {
    await this.look(name)
    const own = this.language
    await this.speak(own === 'en' ? 'fr' : 'en')
    await this.look(name, { audit: false })
    await this.speak(own)
  }

  /** Checks what every screen owes: no raw text, no sideways scroll, no accessibility fault. */
  async look(name, { audit = true, fullPage = false } = {}) {
    if (process.env.BIVOUAC_SCREENSHOTS) {
      mkdirSync(process.env.BIVOUAC_SCREENSHOTS, { recursive: true })
      const path = join(process.env.BIVOUAC_SCREENSHOTS, `${name}.${this.language}.png`)
      await this.page.screenshot({ path, fullPage })
    }
    const text = await this.page.locator('body').innerText()
    expect(text).not.toMatch(RAW_TEXT)
    expect(text).not.toContain(this.t('app.unknownText'))
    expect(
      await this.page
        .locator('main, .pane-page, .now, dialog .body')
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
        ),
    ).toEqual([])
    if (!audit) return
    await this.page.evaluate(`window.axe ?? (() => { ${AXE} })(); 0`)
    const { violations } = await this.page.evaluate(() =>
      window.axe
        .run({ runOnly: ['wcag2a', 'wcag2aa'], resultTypes: ['violations'], preload: false })
        .then(({ violations }) => ({ violations })),
    )
    expect(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([])
  }
}

export const test = base.extend({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const end = await useOwnDisplay()
      await use()
      end()
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  organizer: async ({}, use) => {
    const organizer = new Organizer()
    await use(organizer)
    await organizer.leave()
    organizer.folder.remove()
    expect(organizer.errors).toEqual([])
  },
})

export { expect }
