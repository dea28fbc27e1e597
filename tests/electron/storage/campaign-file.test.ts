import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { hostname } from 'node:os'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { CampaignFile } from '../../../electron/storage/campaign-file'
import { onDisk } from '../../../electron/storage/faults'
import { fileNameFor } from '../../../electron/storage/file-name'
import { withLock } from '../../../electron/storage/lock'
import { ok } from '../../../shared/core/result'
import { Club, numbered } from '../../support/club'
import { makeFolder } from '../../support/folders'
import { refusalOf, valueOf } from '../../support/results'

let folder, path, file

beforeEach(async () => {
  folder = makeFolder()
  path = folder.at('club.bivouac.json')
  file = valueOf(await CampaignFile.create(path, new Club().ledger))
})
afterEach(() => folder.remove())

const add = (to, name) => to.change(() => ok({ type: 'addPlayers', names: [name] }))
const namesIn = ({ players }) => players.map(({ name }) => name)
const onFile = () => namesIn(JSON.parse(readFileSync(path, 'utf8')))
const lockAs = (owner) => writeFileSync(`${path}.lock`, JSON.stringify(owner))
const tryLock = () => onDisk(() => withLock(path, async () => 'held', 50))

test('changes sent at once are all saved, in order, and leave nothing beside the file', async () => {
  await Promise.all(numbered(12).map((name) => add(file, name)))
  expect(onFile()).toEqual(numbered(12))
  expect(readdirSync(folder.path)).toEqual(['club.bivouac.json'])
})

test('two writers build on each other’s changes', async () => {
  const other = valueOf(await CampaignFile.open(path))
  await Promise.all(numbered(20).map((name, index) => add(index % 2 ? file : other, name)))
  expect(onFile().sort()).toEqual(numbered(20).sort())
})

test('creating never overwrites', async () => {
  await add(file, 'Kept')
  expect(refusalOf(await CampaignFile.create(path, new Club().ledger))).toContain('already exists')
  expect(onFile()).toEqual(['Kept'])
})

test('a link stays a link, and the file keeps its mode', async () => {
  chmodSync(path, 0o660)
  symlinkSync(path, folder.at('link'))
  await add(valueOf(await CampaignFile.open(folder.at('link'))), 'A')
  expect(lstatSync(folder.at('link')).isSymbolicLink()).toBe(true)
  expect(statSync(path).mode & 0o777).toBe(0o660)
  expect(onFile()).toEqual(['A'])
})

test('a failed write is in neither file nor memory, and the next one works', async () => {
  chmodSync(path, 0o444)
  expect(refusalOf(await add(file, 'Lost'))).toContain('read-only')
  expect(namesIn(file.ledger.campaign)).toEqual([])
  chmodSync(path, 0o644)
  await add(file, 'Kept')
  expect(onFile()).toEqual(['Kept'])
})

test.each([
  ['damaged', '{"format": "bivouac", "ver', 'damaged'],
  ['newer', '{"format": "bivouac", "version": 7}', 'newer Bivouac'],
])('a file that turns %s while open is never overwritten', async (_name, content, cause) => {
  writeFileSync(path, content)
  expect(refusalOf(await add(file, 'A'))).toContain(cause)
  expect(readFileSync(path, 'utf8')).toBe(content)
})

test('a file deleted while open is reported, not silently made again', async () => {
  rmSync(path)
  expect(refusalOf(await add(file, 'A'))).toContain('does not exist')
  expect(readdirSync(folder.path)).toEqual([])
})

test('a dead writer’s lock is broken and its temp file swept, and nothing else is', async () => {
  lockAs({ pid: spawnSync(process.execPath, ['-e', '']).pid, host: hostname() })
  writeFileSync(folder.at('.club.bivouac.json.0123456789ab.tmp'), 'half')
  writeFileSync(folder.at('.club.bivouac.json.notes.tmp'), 'mine')
  valueOf(await add(file, 'A'))
  expect(readdirSync(folder.path).sort()).toEqual([
    '.club.bivouac.json.notes.tmp',
    'club.bivouac.json',
  ])
})

test('a live owner’s lock is waited for, then named', async () => {
  lockAs({ pid: process.pid, host: hostname() })
  expect(refusalOf(await tryLock())).toContain(`process ${process.pid} on ${hostname()}`)
  const waiting = add(file, 'A')
  setTimeout(() => rmSync(`${path}.lock`), 100)
  valueOf(await waiting)
})

test('another machine’s lock, or a nameless one, is respected until it is old', async () => {
  for (const owner of [{ pid: 1, host: 'elsewhere' }, '']) {
    lockAs(owner)
    utimesSync(`${path}.lock`, new Date(), new Date(Date.now() + 60_000))
    expect((await tryLock()).ok).toBe(false)
    utimesSync(`${path}.lock`, 0, 0)
    expect(valueOf(await tryLock())).toBe('held')
  }
})

test.each([
  ['Winter: 1/2', 'Winter- 1-2.pdf'],
  ['../../etc', 'etc.pdf'],
  ['CON', 'bivouacCON.pdf'],
  ['...', 'bivouac.pdf'],
])('“%s” is offered as %s', (title, name) => {
  expect(fileNameFor(title, '.pdf')).toBe(name)
})
