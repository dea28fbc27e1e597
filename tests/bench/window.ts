/** The real window beside an empty Vue one, each driven over the debugging port alone. */
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { bivouacJson, ROOT } from '../support/cli'
import { launchOverPort } from '../support/debug-port'
import { useOwnDisplay } from '../support/display'
import { bareWrite } from './bare-write'
import { againstFloor, median, timed } from './measure'

const LAUNCHES = 7
const RESULTS = 40
const { executable } = bivouacJson('runtime')

function emptyVueApp(folder) {
  const files = {
    'package.json': '{"name": "empty", "main": "main.cjs"}',
    'main.cjs': `const { app, BrowserWindow } = require('electron')
      app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadFile('index.html'))
      app.on('window-all-closed', () => app.quit())`,
    'vue.js': readFileSync(
      createRequire(import.meta.url).resolve('vue/dist/vue.runtime.global.prod.js'),
    ),
    'index.html': `<div id="app"></div><script src="vue.js"></script><script>
      const clicked = Vue.ref(false)
      const render = () => Vue.h('nav', [...[0, 1].map(() => Vue.h('button', { onClick: () => (clicked.value = true) }, 'Go')), clicked.value && Vue.h('h1', 'Go')])
      Vue.createApp(render).mount('#app')</script>`,
  }
  mkdirSync(folder.at('empty'))
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(folder.at('empty', name), content)
  }
  return folder.at('empty')
}

/** An empty window in which Enter asks for a durable write of a file, and then redraws. */
function emptyWriter(folder) {
  const app = folder.at('writer')
  cpSync(folder.at('empty'), app, { recursive: true })
  const files = {
    'main.cjs': `const { app, BrowserWindow, ipcMain } = require('electron')
      const { open, rename } = require('node:fs/promises')
      const folder = { path: __dirname, at: (name) => require('node:path').join(__dirname, name) }
      const data = JSON.parse(require('node:fs').readFileSync(process.argv.find((it) => it.endsWith('.json')), 'utf8'))
      ipcMain.handle('write', () => (${bareWrite})(folder, data))
      const webPreferences = { preload: folder.at('preload.cjs') }
      app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768, webPreferences }).loadFile('index.html'))
      app.on('window-all-closed', () => app.quit())`,
    'preload.cjs': `const { contextBridge, ipcRenderer } = require('electron')
      contextBridge.exposeInMainWorld('write', () => ipcRenderer.invoke('write'))`,
    'index.html': `<div id="app"></div><script src="vue.js"></script><script>
      const revision = Vue.ref(0)
      const field = () => Vue.h('input', { class: 'score', onKeydown: () => write().then(() => (revision.value += 1)) })
      Vue.createApp(() => Vue.h('div', { class: 'shell', 'data-revision': revision.value }, [field(), field(), revision.value])).mount('#app')</script>`,
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(app, name), content)
  return app
}

/** In the page: clicks the second button of the navigation, and waits for its screen to be drawn. */
const FIRST_CLICK = `(async () => {
  const button = () => document.querySelectorAll('nav button')[1]
  while (!button()) await new Promise(requestAnimationFrame)
  button().click()
  do await new Promise(requestAnimationFrame); while (document.querySelector('h1')?.textContent !== button().textContent.trim())
})()`

/** Summed over the app's processes, with shared pages counted once (PSS). Linux only. */
async function megabytesOf({ browser }) {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo')
  const kilobytes = processInfo.map(({ id }) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]),
  )
  return kilobytes.reduce((total, each) => total + each) / 1024
}

async function launchOnce(args) {
  let app
  const ms = await timed(async () => {
    app = await launchOverPort(executable, args)
    await app.page.waitForSelector('nav button', { state: 'attached' })
    await app.page.evaluate(FIRST_CLICK)
  })
  await app.page.waitForTimeout(1000)
  const megabytes = await megabytesOf(app)
  await app.quit()
  return { ms, megabytes }
}

async function launchRows(folder, club) {
  const apps = [[ROOT, club], [emptyVueApp(folder)]].map((args, at) => [
    ...args,
    `--user-data-dir=${folder.at(`profile-${at}`)}`,
  ])
  const runs = [[], []]
  for (let turn = 0; turn <= LAUNCHES; turn++) {
    for (const [at, args] of apps.entries()) runs[at].push(await launchOnce(args))
  }
  const medians = (figure) => runs.map((each) => median(each.slice(1).map((run) => run[figure])))
  return [
    againstFloor('launch to the first answered click (ms)', ...medians('ms'), 1.3),
    againstFloor('memory then (MB)', ...medians('megabytes'), 1.25),
  ]
}

/** In the page: from Enter, to the frame after the one that shows the saved result. */
const enterResult = (table) => `(async () => {
  const fields = [...document.querySelectorAll('input.score')].slice(${2 * table}, ${2 * table + 2})
  const shell = document.querySelector('.shell')
  fields[1].focus()
  for (const field of fields) {
    field.value = String(Math.floor(Math.random() * 2000))
    field.dispatchEvent(new Event('input'))
  }
  await new Promise((resolve) => setTimeout(resolve, 100))
  const start = performance.now()
  const saved = new Promise((resolve) => new MutationObserver(resolve).observe(shell, { attributeFilter: ['data-revision'] }))
  fields[1].dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }))
  await saved
  await new Promise(requestAnimationFrame)
  await new Promise((resolve) => setTimeout(resolve))
  return performance.now() - start
})()`

/** Each is a first result: those of a batch are undone before the next. The two windows take turns. */
async function resultRow(folder, source, work) {
  const file = folder.at(`${basename(source)}-results.json`)
  copyFileSync(source, file)
  bivouacJson('pair', file)
  const profile = (name) => `--user-data-dir=${folder.at(`${basename(source)}-${name}`)}`
  const app = await launchOverPort(executable, [ROOT, file, profile('ours')])
  const endOtherDisplay = await useOwnDisplay()
  const floor = await launchOverPort(executable, [emptyWriter(folder), file, profile('floor')])
  await app.page.getByRole('complementary').getByRole('button', { name: 'Rounds' }).click()
  for (const { page } of [app, floor]) await page.waitForSelector('input.score')
  const times = [[], []]
  for (let at = 0; at < RESULTS; at++) {
    times[0].push(await app.page.evaluate(enterResult(at % 10)))
    times[1].push(await floor.page.evaluate(enterResult(0)))
    for (let undone = 0; at % 10 === 9 && undone < 10; undone++) {
      const revision = Number(await app.page.locator('.shell').getAttribute('data-revision'))
      await app.page.getByRole('complementary').getByRole('button', { name: /^Undo/ }).click()
      await app.page.waitForSelector(`.shell[data-revision="${revision + 1}"]`)
    }
  }
  for (const each of [app, floor]) await each.quit()
  endOtherDisplay()
  return againstFloor(work, ...times.map(median), 2)
}

/** Each row has a display of its own, so that no window is hidden behind another and drawn less often. */
async function onADisplay(measure) {
  const endDisplay = await useOwnDisplay()
  return measure().finally(endDisplay)
}

export async function windowRows({ folder, campaignOf }) {
  return [
    ...(await onADisplay(() => launchRows(folder, campaignOf(24)))),
    await onADisplay(() =>
      resultRow(folder, campaignOf(24), "a club's result, Enter to saved and redrawn (ms)"),
    ),
    await onADisplay(() => resultRow(folder, campaignOf(240), "a large campaign's (ms)")),
  ]
}
