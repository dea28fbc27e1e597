/** The real window beside an empty Vue one, each driven over the debugging port alone. */
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import { bivouacJson, ROOT } from '../support/cli'
import { launchOverPort } from '../support/debug-port'
import { useOwnDisplay } from '../support/display'
import { bareWrite } from './bare-write'
import { againstFloor, againstLimit, centile, median, timed } from './measure'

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
      const render = () => Vue.h('nav', [0, 1].map(() => Vue.h('button', { 'aria-current': clicked.value || null, onClick: () => (clicked.value = true) }, 'Go')))
      Vue.createApp(render).mount('#app')</script>`,
  }
  mkdirSync(folder.at('empty'))
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(folder.at('empty', name), content)
  }
  return folder.at('empty')
}

/** In the page: clicks the second button of the navigation, and waits for its answer to be drawn. */
const FIRST_CLICK = `(async () => {
  const button = () => document.querySelectorAll('nav button')[1]
  while (!button()) await new Promise(requestAnimationFrame)
  button().click()
  do await new Promise(requestAnimationFrame); while (!button().hasAttribute('aria-current'))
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

/** Each is a first result: those of a batch are undone before the next. */
async function resultTimes(folder, source, name) {
  const file = folder.at(`${name}.bivouac.json`)
  copyFileSync(source, file)
  bivouacJson('pair', file)
  const app = await launchOverPort(executable, [ROOT, file, `--user-data-dir=${folder.at(name)}`])
  await app.page.getByRole('complementary').getByRole('button', { name: 'Rounds' }).click()
  await app.page.waitForSelector('input.score')
  const times = []
  for (let at = 0; at < RESULTS; at++) {
    times.push(await app.page.evaluate(enterResult(at % 10)))
    for (let undone = 0; at % 10 === 9 && undone < 10; undone++) {
      const revision = Number(await app.page.locator('.shell').getAttribute('data-revision'))
      await app.page.getByRole('complementary').getByRole('button', { name: /^Undo/ }).click()
      await app.page.waitForSelector(`.shell[data-revision="${revision + 1}"]`)
    }
  }
  await app.quit()
  return { file, ms: centile(times, 0.95) }
}

export async function windowRows({ folder, campaignOf }) {
  const endDisplay = await useOwnDisplay()
  try {
    const launch = await launchRows(folder, campaignOf(24))
    const club = await resultTimes(folder, campaignOf(24), 'club')
    const large = await resultTimes(folder, campaignOf(240), 'large')
    const data = JSON.parse(readFileSync(large.file, 'utf8'))
    const bare = []
    for (let at = 0; at < RESULTS; at++) {
      // As far apart as the results are, or the disk's queue would weigh on these alone.
      await sleep(250)
      bare.push(await timed(() => bareWrite(folder, data)))
    }
    return [
      ...launch,
      againstLimit("a club's result, 95th centile (ms)", club.ms, 50),
      againstFloor(
        "a large campaign's, beside a bare write (ms)",
        large.ms,
        centile(bare, 0.95),
        2,
      ),
    ]
  } finally {
    endDisplay()
  }
}
