import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { BackupFolder } from '../../../electron/storage/backup-folder'
import { CampaignFile } from '../../../electron/storage/campaign-file'
import { backupFileName } from '../../../shared/campaign/file/backups'
import { range } from '../../../shared/core/lists'
import { ok } from '../../../shared/core/result'
import { Club } from '../../support/club'
import { makeFolder } from '../../support/folders'
import { refusalOf, valueOf } from '../../support/results'

let folder, path, file, backups

beforeEach(async () => {
  folder = makeFolder()
  path = folder.at('club.bivouac.json')
  file = valueOf(await CampaignFile.create(path, new Club(['A', 'B']).ledger))
  backups = new BackupFolder(path)
})
afterEach(() => folder.remove())

const send = async (command) => valueOf(await file.change(() => ok(command)))
const listed = async () =>
  (await backups.list()).map(({ reason, contents }) => [
    reason,
    contents?.rounds,
    contents?.results,
  ])

async function playRound() {
  const { campaign } = await send({ type: 'pairRound', round: 1 })
  await send({
    type: 'recordResult',
    battleId: campaign.rounds[0].battles[0].id,
    result: { kind: 'winner', winner: 0 },
  })
}

test('one is made as a day begins, as a round is paired and as it ends, and not otherwise', async () => {
  utimesSync(path, new Date(2020, 0, 1), new Date(2020, 0, 1))
  await send({ type: 'addPlayers', names: ['C'] })
  await playRound()
  await send({ type: 'addPlayers', names: ['D'] })
  expect(await listed()).toEqual([
    ['round', 1, 1],
    ['round', 1, 0],
    ['day', 0, 0],
  ])
  expect((await backups.list()).at(-1).contents.players).toBe(2)
})

test('the oldest of each kind are pruned, and nothing that is not a backup', async () => {
  mkdirSync(backups.path)
  const old = (reason) =>
    range(40).map((revision) => backupFileName('2020-01-01T10:00:00', revision, reason))
  for (const name of [...old('round'), ...old('day'), ...old('migration'), 'notes.txt']) {
    writeFileSync(`${backups.path}/${name}`, '')
  }
  await playRound()
  const left = readdirSync(backups.path)
  expect(
    ['round', 'day', 'migration', 'notes'].map(
      (kind) => left.filter((name) => name.includes(kind)).length,
    ),
  ).toEqual([30, 14, 40, 1])
  expect([left.includes(old('day')[39]), left.includes(old('day')[25])]).toEqual([true, false])
})

test('restoring keeps what it replaces, and the revision goes on rising', async () => {
  await playRound()
  const { ledger } = valueOf(await CampaignFile.restore(path, (await backups.list())[1].file))
  expect([ledger.campaign.rounds[0].battles[0].result, ledger.history.revision]).toEqual([
    undefined,
    4,
  ])
  expect(await listed()).toContainEqual(['restore', 1, 1])
  expect(refusalOf(await CampaignFile.restore(path, '../club.bivouac.json'))).toContain(
    'does not exist',
  )
})

test('a damaged file has the newest backup that is good, and is itself kept', async () => {
  await playRound()
  writeFileSync(`${backups.path}/${(await backups.list())[0].file}`, '{"format": "biv')
  writeFileSync(path, 'scrambled')
  const good = await backups.newestGood()
  expect(good.contents).toMatchObject({ rounds: 1, results: 0 })
  valueOf(await CampaignFile.restore(path, good.file))
  const kept = (await backups.list()).find(({ reason }) => reason === 'damaged')
  expect(readFileSync(`${backups.path}/${kept.file}`, 'utf8')).toBe('scrambled')
})

test('a file from a newer release is not restored over', async () => {
  await playRound()
  writeFileSync(path, '{"format": "bivouac", "version": 99}')
  expect(refusalOf(await CampaignFile.restore(path, (await backups.list())[0].file))).toContain(
    'newer Bivouac',
  )
  expect(readFileSync(path, 'utf8')).toContain('99')
})
