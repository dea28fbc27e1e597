import { spawnSync } from 'node:child_process'
import { copyFileSync, statSync, writeFileSync } from 'node:fs'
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
  require('fs').writeFileSync(out, await window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true, generateTaggedPDF: false }))
  app.exit()
})`

export async function paperRows({ folder, campaignOf }) {
  const [pack, page, printer] = ['pack.pdf', 'pack.html', 'bare.cjs'].map((name) => folder.at(name))
  const ours = () => bivouacJson('sheets', campaignOf(24), '--out', pack)
  bivouacJson('sheets', campaignOf(24), '--out', page)
  writeFileSync(printer, BARE_PRINTER)
  const bare = () =>
    spawnSync(executable, [
      ...FLAGS,
      `--user-data-dir=${folder.at('bare')}`,
      printer,
      page,
      folder.at('bare.pdf'),
    ])
  const times = await inTurns(7, ours, bare)
  const { length } = await readPdf(pack)
  if ((await readPdf(folder.at('bare.pdf'))).length !== length) {
    throw new Error('The bare PDF has other pages')
  }
  return [againstFloor(`a club's pack as PDF, ${length} pages, whole command (ms)`, ...times, 1.3)]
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
