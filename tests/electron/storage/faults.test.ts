/** Each step of a save is made to fail, or is the writer's last. */
import { readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { BackupFolder } from '../../../electron/storage/backup-folder'
import { CampaignFile } from '../../../electron/storage/campaign-file'
import { writeLedger } from '../../../shared/campaign/file/format'
import { ok } from '../../../shared/core/result'
import { bivouac, PLAIN_ENV } from '../../support/cli'
import { Club } from '../../support/club'
import { watchDisk } from '../../support/disk-steps'
import { makeFolder } from '../../support/folders'
import { refusalOf, valueOf } from '../../support/results'

const PRELOAD = `--import=${new URL('../../support/disk-steps.js', import.meta.url).href}`

let folder, path, file

beforeEach(async () => {
  folder = makeFolder()
  path = folder.at('club.bivouac.json')
  file = valueOf(await CampaignFile.create(path, new Club(['A', 'B']).ledger))
})
afterEach(() => folder.remove())

const send = (command) => file.change(() => ok(command))
const pair = () => send({ type: 'pairRound', round: file.ledger.campaign.rounds.length + 1 })
const roundsOnFile = async () =>
  valueOf(await CampaignFile.open(path)).ledger.campaign.rounds.length

test('killed at any step, a writer leaves the old file or the new, and the next one goes on', async () => {
  const outcomes = []
  for (let step = 1; outcomes.at(-1) !== 'confirmed'; step++) {
    const before = await roundsOnFile()
    const { status, signal } = bivouac(['pair', path], {
      env: { ...PLAIN_ENV, NODE_OPTIONS: PRELOAD, KILL_AT_STEP: step },
    })
    const gained = (await roundsOnFile()) - before
    expect([status, signal, gained]).toEqual(
      status === 0 ? [0, null, 1] : [null, 'SIGKILL', expect.toBeOneOf([0, 1])],
    )
    outcomes.push(status === 0 ? 'confirmed' : gained ? 'new' : 'old')
    file = valueOf(await CampaignFile.open(path))
    valueOf(await send({ type: 'addPlayers', names: [`After ${step}`] }))
    expect(readdirSync(folder.path).filter((name) => /tmp|lock/.test(name))).toEqual([])
  }
  expect(outcomes.join(' ')).toMatch(/^(old ){5,}(new ){3,}confirmed$/)
  expect((await new BackupFolder(path).list()).every(({ contents }) => contents)).toBe(true)
})

test.each([
  ['ENOSPC', 'The disk is full.'],
  ['EACCES', 'Permission was denied'],
])(
  'with %s at any step, the answer is true to the disk, and the next write is good',
  async (code, cause) => {
    const told = new Set()
    for (let step = 1, reached = true; reached; step++) {
      const before = await roundsOnFile()
      reached = false
      const stop = watchDisk((each) => {
        reached ||= each === step
        if (each === step) throw Object.assign(new Error(code), { code, syscall: 'write' })
      })
      const answer = await pair().finally(stop)
      if (!answer.ok) expect(refusalOf(answer)).toContain(cause)
      told.add(answer.ok ? (answer.value.warning?.key ?? 'saved') : 'refused')
      expect([await roundsOnFile(), file.ledger.campaign.rounds.length]).toEqual([
        before + Number(answer.ok),
        before + Number(answer.ok),
      ])
      valueOf(await send({ type: 'addPlayers', names: [`After ${step}`] }))
    }
    expect(told).toEqual(new Set(['refused', 'saved', 'backup.failed']))
  },
)

test('a file renamed while open is reported and left as it is; one replaced is built upon', async () => {
  renameSync(path, folder.at('moved.bivouac.json'))
  expect(refusalOf(await pair())).toContain('does not exist')
  writeFileSync(path, writeLedger(new Club(['X', 'Y', 'Z']).ledger))
  expect(valueOf(await pair()).campaign.players).toHaveLength(3)
  expect(JSON.parse(readFileSync(folder.at('moved.bivouac.json'), 'utf8')).rounds).toEqual([])
})

test('a lock from before the machine started is dead, whoever has its process number now', async () => {
  writeFileSync(`${path}.lock`, JSON.stringify({ pid: process.ppid, host: hostname() }))
  utimesSync(`${path}.lock`, 0, 0)
  expect(valueOf(await pair()).campaign.rounds).toHaveLength(1)
})
