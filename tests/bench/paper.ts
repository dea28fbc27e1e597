import { spawnSync } from 'node:child_process'
import { copyFileSync, statSync, writeFileSync } from 'node:fs'
import { range } from '../../shared/core/lists'
import { bivouacJson } from '../support/cli'
import { readPdf } from '../support/pdf'
import { againstFloor, inTurns } from './measure'

const { executable } = bivouacJson('runtime')
const FLAGS = ['--no-sandbox', '--ozone-platform=headless', '--disable-gpu']
const BARE_PRINTER = `const { app, BrowserWindow } = require('electron')
const [page, out] = process.argv.slice(-2)
app.whenReady().then(async () => {
  const window = new BrowserWindow({ show: false, webPreferences: { offscreen: true, javascript: false } })
  await window.loadFile(page)
  require('fs').writeFileSync(out, await window.webContents.printToPDF({ pageSize: 'A4' }))
  app.exit()
})`

/** As many pages, each a heading and a table of 30 rows in the system's font. */
function barePages(count) {
  const rows = range(30)
    .map((row) => `<tr><td>A unit of the army, number ${row}<td>20<td>250<td>${row}`)
    .join('')
  return range(count)
    .map(
      (page) =>
        `<section style="break-after: page"><h1>Page ${page}</h1><table>${rows}</table></section>`,
    )
    .join('')
}

export async function paperRows({ folder, campaignOf }) {
  const [pack, page, printer] = ['pack.pdf', 'bare.html', 'bare.cjs'].map((name) => folder.at(name))
  const ours = () => bivouacJson('sheets', campaignOf(24), '--out', pack)
  ours()
  const { length } = await readPdf(pack)
  writeFileSync(page, barePages(length))
  writeFileSync(printer, BARE_PRINTER)
  const bare = () =>
    spawnSync(executable, [
      ...FLAGS,
      `--user-data-dir=${folder.at('bare')}`,
      printer,
      page,
      folder.at('bare.pdf'),
    ])
  const times = await inTurns(3, ours, bare)
  if ((await readPdf(folder.at('bare.pdf'))).length !== length) {
    throw new Error('The bare PDF has other pages')
  }
  return [againstFloor(`a club's pack as PDF, ${length} pages, whole command (ms)`, ...times, 1.5)]
}

export async function scaleRows({ folder, campaignOf }) {
  const files = [240, 24].map((players) => {
    copyFileSync(campaignOf(players), folder.at(`scale-${players}.bivouac.json`))
    return folder.at(`scale-${players}.bivouac.json`)
  })
  let score = 0
  const works = {
    open: (file) => bivouacJson('check', file),
    'correct round 1': (file) => bivouacJson('result', file, 1, 1, 0, (score += 200)),
    print: (file) => bivouacJson('sheets', file, '--out', `${file}.pdf`),
  }
  const rows = []
  for (const [name, work] of Object.entries(works)) {
    const times = await inTurns(name === 'print' ? 1 : 3, ...files.map((file) => () => work(file)))
    rows.push(againstFloor(`240 players against 24: ${name} (ms)`, ...times, 12))
  }
  const kilobytes = (suffix) => files.map((file) => statSync(file + suffix).size / 1000)
  return [
    ...rows,
    againstFloor('  the file (kB)', ...kilobytes(''), 12),
    againstFloor('  the PDF (kB)', ...kilobytes('.pdf'), 12),
  ]
}
