import { randomBytes } from 'node:crypto'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Session } from '../../../electron/session/session'
import { BackupFolder } from '../../../electron/storage/backup-folder'
import { backupFileName } from '../../../shared/campaign/file/backups'
import { range, sum } from '../../../shared/core/lists'
import { IS_WINDOWS } from '../../support/cli'
import { Club } from '../../support/club'
import { refusalOf, told, valueOf } from '../../support/results'
import { useCampaignOnDisk } from '../../support/session'
import { writeLedger } from '../../../shared/campaign/file/format'

const disk = useCampaignOnDisk(['A', 'B'])
const inBackups = (...names) => join(disk.session.backups.path, ...names)
const list = () => disk.session.backups.list()
const listed = async () =>
  (await list()).map(({ reason, contents }) => [reason, contents?.rounds, contents?.results])

async function playRound() {
  const round = disk.session.ledger.campaign.rounds.length + 1
  const { campaign } = await disk.do({ type: 'pairRound', round })
  await disk.do({
    type: 'recordResult',
    battleId: campaign.rounds.at(-1).battles[0].id,
    result: { kind: 'winner', winner: 0 },
  })
}

function plant(at, reason, count) {
  mkdirSync(inBackups(), { recursive: true })
  const names = range(count).map((revision) => backupFileName(at, revision, reason))
  for (const name of names) writeFileSync(inBackups(name), '')
  return names
}

test('one is made as a day begins, as a round is paired and as it ends, and not otherwise', async () => {
  utimesSync(disk.path, new Date(2020, 0, 1), new Date(2020, 0, 1))
  await disk.add('C')
  await playRound()
  await disk.add('D')
  expect(await listed()).toEqual([
    ['round', 1, 1],
    ['round', 1, 0],
    ['day', 0, 0],
  ])
  expect((await list()).map(({ contents }) => contents.milestone)).toEqual([
    { round: 1, state: 'finished' },
    { round: 1, state: 'paired' },
    undefined,
  ])
  expect((await list()).at(-1).contents.players).toBe(2)
})

test('the oldest of each kind are pruned, and nothing that is not a backup', async () => {
  const [, days] = ['round', 'day', 'migration'].map((reason) =>
    plant('2020-01-01T10:00:00', reason, 40),
  )
  writeFileSync(inBackups('notes.txt'), '')
  await playRound()
  const left = readdirSync(inBackups())
  expect(
    ['round', 'day', 'migration', 'notes'].map(
      (kind) => left.filter((name) => name.includes(kind)).length,
    ),
  ).toEqual([30, 14, 40, 1])
  expect([left.includes(days[39]), left.includes(days[25])]).toEqual([true, false])
})

test('backups dated in the future push out no new one, nor a restore’s own copy', async () => {
  for (const reason of ['round', 'restore']) plant('2099-01-01T10:00:00', reason, 40)
  await playRound()
  valueOf(await disk.session.restore((await list())[1].file))
  // Two of them are of one revision, so their order goes by the second in which each was made.
  expect((await listed()).filter(([, rounds]) => rounds).sort()).toEqual([
    ['chosen', 1, 0],
    ['restore', 1, 1],
    ['round', 1, 0],
    ['round', 1, 1],
  ])
})

test('the rescue goes by revision, whatever the dates', async () => {
  await playRound()
  const { file } = (await list())[1]
  renameSync(inBackups(file), inBackups(file.replace(/^\d{4}/, '2099')))
  expect((await disk.session.backups.latestGood()).contents.results).toBe(1)
})

test('a restore keeps what it replaces, and undo takes it back, after a restart too', async () => {
  await playRound()
  await disk.add('C')
  const before = disk.session.ledger
  expect(told(valueOf(await disk.session.restore((await list())[1].file)))).toMatch(
    /^Restored the backup of \d+ \w+ \d{4}, \d\d:\d\d/,
  )
  const restored = disk.session.ledger
  expect(restored.campaign.rounds[0].battles[0].result).toBeUndefined()
  expect(restored.history.revision).toBe(before.history.revision + 1)
  expect(await listed()).toContainEqual(['restore', 1, 1])

  await disk.reopen()
  expect((await disk.do({ type: 'undo' })).campaign).toEqual(before.campaign)
  expect((await disk.do({ type: 'redo' })).campaign).toEqual(restored.campaign)
  expect(refusalOf(await disk.session.restore('../club.bivouac.json'))).toContain('does not exist')
})

test.skipIf(IS_WINDOWS).each(['club.bivouac.json', 'link'])(
  'a damaged file, opened as %s, has the latest backup that is good, and is itself kept',
  async (name) => {
    await playRound()
    symlinkSync(disk.path, disk.folder.at('link'))
    writeFileSync(inBackups((await list())[0].file), '{"format": "biv')
    writeFileSync(disk.path, 'scrambled')
    const good = await (await BackupFolder.of(disk.folder.at(name))).latestGood()
    expect(good.contents).toMatchObject({ rounds: 1, results: 0 })
    valueOf(await Session.rescue(disk.folder.at(name), good.file))
    expect(disk.stored().rounds).toHaveLength(1)
    const kept = (await list()).find(({ reason }) => reason === 'damaged')
    expect(readFileSync(inBackups(kept.file), 'utf8')).toBe('scrambled')
  },
)

test.skipIf(IS_WINDOWS)('a file that is gone is rescued through a link to it', async () => {
  await playRound()
  symlinkSync('club.bivouac.json', disk.folder.at('link'))
  rmSync(disk.path)
  valueOf(await Session.rescue(disk.folder.at('link'), (await list())[0].file))
  expect(disk.stored().rounds).toHaveLength(1)
})

test('a file from a newer release is not restored over', async () => {
  await playRound()
  writeFileSync(disk.path, '{"format": "bivouac", "version": 99}')
  expect(refusalOf(await disk.session.restore((await list())[0].file))).toContain('newer Bivouac')
  expect(readFileSync(disk.path, 'utf8')).toContain('99')
})

test('a file that was put back while closed says so, until the organizer goes on with it', async () => {
  const older = readFileSync(disk.path)
  await playRound()
  writeFileSync(disk.path, older)
  expect(told((await disk.reopen()).notice)).toContain('A backup has more recent changes')
  expect((await disk.do({ type: 'planRounds', rounds: 9 })).history.revision).toBe(4)
  expect((await disk.reopen()).notice).toBeUndefined()
})

test('a new campaign under an old name is not outranked by the old one’s backups', async () => {
  await playRound()
  rmSync(disk.path)
  disk.session = valueOf(await Session.create(disk.path, new Club(['X', 'Y', 'Z']).ledger))
  expect(disk.session.notice).toBeUndefined()
  await disk.do({ type: 'pairRound', round: 1 })
  expect((await disk.session.backups.latestGood()).contents.players).toBe(3)
})

test('an earlier campaign’s backups are neither later changes nor the rescue', async () => {
  await playRound()
  for (const { file } of await list()) {
    renameSync(inBackups(file), inBackups(file.replace(/^\d{4}/, '2020')))
  }
  const { campaign, history } = new Club(['X', 'Y', 'Z']).ledger
  const next = { campaign: { ...campaign, seed: campaign.seed + 1 }, history }
  writeFileSync(disk.path, writeLedger(next))
  expect((await disk.reopen()).notice).toBeUndefined()
  await disk.session.backups.keep('day', next)
  expect((await disk.session.backups.latestGood()).contents.players).toBe(3)
})

test('a round that ends after the next was paired is the one that its backup names', async () => {
  const { campaign } = await disk.do({ type: 'pairRound', round: 1 })
  const battleId = campaign.rounds[0].battles[0].id
  await disk.do({ type: 'recordResult', battleId, result: { kind: 'postponed' } })
  await disk.do({ type: 'pairRound', round: 2 })
  await disk.do({ type: 'recordResult', battleId, result: { kind: 'winner', winner: 0 } })
  expect((await list())[0].contents.milestone).toEqual({ round: 1, state: 'finished' })
})

async function setPicture() {
  const bytes = Buffer.concat([Buffer.from('iVBORw0KGgoA', 'base64'), randomBytes(1_000_000)])
  const url = `data:image/png;base64,${bytes.toString('base64')}`
  await disk.do({ type: 'setMapPicture', url, width: 100, height: 100 })
  return url
}
const pictureOf = ({ ledger: { campaign } }) => campaign.pictures[campaign.map?.pictureId]

test('eight rounds’ backups keep a picture once, and each restores with it', async () => {
  const url = await setPicture()
  for (let round = 1; round <= 8; round++) await playRound()
  const files = readdirSync(inBackups(), { recursive: true })
  expect(sum(files.map((name) => statSync(inBackups(name)).size))).toBeLessThan(2_000_000)
  await disk.do({ type: 'removeMap' })
  valueOf(await disk.session.restore((await list()).at(-1).file))
  expect(pictureOf(disk.session)).toBe(url)
})

test('a backup copied over the campaign finds its picture, and taken elsewhere opens without', async () => {
  const url = await setPicture()
  await playRound()
  const backup = inBackups((await list())[0].file)
  copyFileSync(backup, disk.path)
  expect(pictureOf(await disk.reopen())).toBe(url)
  copyFileSync(backup, disk.folder.at('far.bivouac.json'))
  const far = valueOf(await Session.open(disk.folder.at('far.bivouac.json')))
  expect([told(far.notice), far.ledger.campaign.rounds.length]).toEqual([
    expect.stringContaining('The map was removed'),
    1,
  ])
})

test('a picture leaves the folder with the last backup that names it', async () => {
  await setPicture()
  await playRound()
  await disk.do({ type: 'undo' })
  await disk.do({ type: 'undo' })
  await disk.do({ type: 'undo' })
  for (let round = 1; round <= 14; round++) await playRound()
  expect(readdirSync(inBackups('pictures'))).toHaveLength(1)
  await playRound()
  expect(readdirSync(inBackups('pictures'))).toEqual([])
})

test('a restore and a rescue say when the backup’s picture is gone', async () => {
  await setPicture()
  await playRound()
  const [{ file }] = await list()
  rmSync(inBackups('pictures'), { recursive: true })
  rmSync(disk.path)
  const { notice } = valueOf(await Session.rescue(disk.path, file))
  for (const said of [notice, valueOf(await (await disk.reopen()).restore(file))]) {
    expect(told(said)).toContain('The map was removed')
  }
})
