import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  linkSync,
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
import { expect, test, vi } from 'vitest'
import { Session } from '../../../electron/session/session'
import { CampaignFile } from '../../../electron/storage/campaign-file'
import { writeExportFile } from '../../../electron/storage/export-file'
import { onDisk } from '../../../electron/storage/faults'
import { fileNameFor } from '../../../electron/storage/file-name'
import { withLock } from '../../../electron/storage/lock'
import { machineId } from '../../../electron/storage/machine-id'
import { ok } from '../../../shared/core/result'
import { IS_WINDOWS } from '../../support/cli'
import { Club, NOW, numbered } from '../../support/club'
import { refusalOf, valueOf } from '../../support/results'
import { useCampaignOnDisk } from '../../support/session'

const disk = useCampaignOnDisk()
const namesIn = ({ players }) => players.map(({ name }) => name)
const lockAs = (owner) => writeFileSync(`${disk.path}.lock`, JSON.stringify(owner))
const tryLock = () => onDisk(() => withLock(disk.path, async () => 'held', 50))
const deadPid = () => spawnSync(process.execPath, ['-e', '']).pid

test('changes sent at once are all saved, in order, and leave nothing beside the file', async () => {
  await Promise.all(numbered(12).map((name) => disk.add(name)))
  expect(disk.storedNames()).toEqual(numbered(12))
  expect(readdirSync(disk.folder.path)).toEqual(['club.bivouac.json'])
})

test('two writers build on each other’s changes', async () => {
  const other = valueOf(await Session.open(disk.path))
  await Promise.all(
    numbered(20).map((name, index) => disk.add(name, index % 2 ? disk.session : other)),
  )
  expect(disk.storedNames().sort()).toEqual(numbered(20).sort())
})

test('creating never overwrites', async () => {
  await disk.add('Kept')
  expect(refusalOf(await CampaignFile.create(disk.path, new Club().ledger))).toContain(
    'already exists',
  )
  expect(disk.storedNames()).toEqual(['Kept'])
})

test.skipIf(IS_WINDOWS)('a link stays a link, and the file keeps its mode', async () => {
  chmodSync(disk.path, 0o660)
  symlinkSync(disk.path, disk.folder.at('link'))
  await disk.add('A', valueOf(await Session.open(disk.folder.at('link'))))
  expect(lstatSync(disk.folder.at('link')).isSymbolicLink()).toBe(true)
  expect(statSync(disk.path).mode & 0o777).toBe(0o660)
  expect(disk.storedNames()).toEqual(['A'])
})

test('a failed write is in neither file nor memory, and the next one works', async () => {
  chmodSync(disk.path, 0o444)
  expect(refusalOf(await disk.add('Lost'))).toContain('read-only')
  expect(namesIn(disk.session.ledger.campaign)).toEqual([])
  chmodSync(disk.path, 0o644)
  await disk.add('Kept')
  expect(disk.storedNames()).toEqual(['Kept'])
})

test.each([
  ['damaged', '{"format": "bivouac", "ver', 'damaged'],
  ['newer', '{"format": "bivouac", "version": 7}', 'newer Bivouac'],
])('a file that turns %s while open is never overwritten', async (_name, content, cause) => {
  writeFileSync(disk.path, content)
  expect(refusalOf(await disk.add('A'))).toContain(cause)
  expect(readFileSync(disk.path, 'utf8')).toBe(content)
})

test('a file deleted while open is reported, not silently made again', async () => {
  rmSync(disk.path)
  expect(refusalOf(await disk.add('A'))).toContain('does not exist')
  expect(readdirSync(disk.folder.path)).toEqual([])
})

test('a dead writer’s lock is broken and its temp file swept, and nothing else is', async () => {
  lockAs({ pid: deadPid(), host: hostname() })
  writeFileSync(disk.folder.at('.club.bivouac.json.0123456789ab.tmp'), 'half')
  writeFileSync(disk.folder.at('.club.bivouac.json.notes.tmp'), 'mine')
  valueOf(await disk.add('A'))
  expect(readdirSync(disk.folder.path).sort()).toEqual([
    '.club.bivouac.json.notes.tmp',
    'club.bivouac.json',
  ])
})

test('a live owner’s lock is waited for, then named', async () => {
  lockAs({ pid: process.pid, host: hostname() })
  expect(refusalOf(await tryLock())).toContain(`process ${process.pid} on ${hostname()}`)
  const waiting = disk.add('A')
  setTimeout(() => rmSync(`${disk.path}.lock`), 100)
  valueOf(await waiting)
})

test('another machine’s lock, or a nameless one, is respected until it is old', async () => {
  for (const owner of [{ pid: 1, host: 'elsewhere' }, '']) {
    lockAs(owner)
    utimesSync(`${disk.path}.lock`, new Date(), new Date(Date.now() + 60_000))
    expect((await tryLock()).ok).toBe(false)
    utimesSync(`${disk.path}.lock`, 0, 0)
    expect(valueOf(await tryLock())).toBe('held')
  }
})

test('a lock dated in the future is broken once it has been seen not to change', async () => {
  lockAs({ pid: 1, host: 'elsewhere' })
  utimesSync(`${disk.path}.lock`, new Date(), new Date(Date.now() + 365 * 86_400_000))
  expect((await tryLock()).ok).toBe(false)
  const clock = Date.now
  const later = vi.spyOn(Date, 'now').mockImplementation(() => clock() + 6_000)
  expect(valueOf(await tryLock().finally(() => later.mockRestore()))).toBe('held')
})

test('a dead lock of this machine is broken though the host has changed its name', async () => {
  lockAs({ pid: deadPid(), host: 'at-the-club.local', machine: machineId() })
  expect(valueOf(await tryLock())).toBe('held')
  lockAs({ pid: deadPid(), host: 'at-the-club.local', machine: 'another' })
  expect((await tryLock()).ok).toBe(false)
})

test.each([
  ['a figure past its limit', (campaign) => ({ ...campaign, plannedRounds: 0 }), 'plannedRounds'],
  ['a field taken out', (campaign) => ({ ...campaign, teams: undefined }), 'teams'],
  ['a lost army', (campaign) => ({ ...campaign, armies: {} }), 'The army of A is missing'],
  [
    'a spoilt battle',
    ({ rounds: [round], ...campaign }) => ({
      ...campaign,
      rounds: [{ ...round, battles: [{ ...round.battles[0], table: NaN }] }],
    }),
    'rounds[0].battles[0].table',
  ],
])('a change that leaves %s is not written', async (_name, spoil, cause) => {
  await disk.do({ type: 'addPlayers', names: ['A', 'B'] })
  await disk.do({ type: 'pairRound', round: 1 })
  const before = readFileSync(disk.path)
  const file = valueOf(await CampaignFile.open(disk.path))
  const entry = { summary: { key: 'change.storyEdited' }, at: NOW, patches: [] }
  const answer = await file.change(({ campaign, history }) =>
    ok({
      campaign: spoil(campaign),
      history: { ...history, revision: history.revision + 1, undo: [...history.undo, entry] },
      ...entry,
    }),
  )
  expect(refusalOf(answer)).toMatch(/^The change was not made/)
  expect(refusalOf(answer)).toContain(cause)
  expect(readFileSync(disk.path)).toEqual(before)
})

test.skipIf(IS_WINDOWS)(
  'an export reaches no campaign, through a link or under another name',
  async () => {
    const before = readFileSync(disk.path)
    const at = disk.folder.at
    symlinkSync(disk.path, at('soft.csv'))
    linkSync(disk.path, at('hard.csv'))
    for (const [name, open] of [['soft.csv'], ['hard.csv', disk.path], ['other.BIVOUAC.json']]) {
      expect(refusalOf(await writeExportFile(at(name), 'a,b', open))).toContain('never replaces')
    }
    expect(readFileSync(disk.path)).toEqual(before)
    valueOf(await writeExportFile(at('plain.csv'), 'a,b', disk.path))
  },
)

test.each(['⚔️', '😀', '👨‍👩‍👧‍👦', '戦'])('a title of 60 × %s gives a name that saves', async (sign) => {
  const name = fileNameFor(sign.repeat(60), '.bivouac.json')
  expect(name.replaceAll(sign, '')).toBe('.bivouac.json')
  const session = valueOf(await Session.create(disk.folder.at(name), new Club().ledger))
  valueOf(await disk.add('A', session))
})

test.each([
  ['Winter: 1/2', 'Winter- 1-2.pdf'],
  ['../../etc', 'etc.pdf'],
  ['CON', 'bivouacCON.pdf'],
  ['...', 'bivouac.pdf'],
])('“%s” is offered as %s', (title, name) => {
  expect(fileNameFor(title, '.pdf')).toBe(name)
})
