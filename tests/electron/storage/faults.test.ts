/** Each step of a save is made to fail, or is the writer's last. */
import { readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { expect, test } from 'vitest'
import { CampaignFile } from '../../../electron/storage/campaign-file'
import { writeLedger } from '../../../shared/campaign/file/format'
import { bivouac, PLAIN_ENV, IS_WINDOWS } from '../../support/cli'
import { Club } from '../../support/club'
import { failCalls, watchDisk } from '../../support/disk-steps'
import { refusalOf, valueOf } from '../../support/results'
import { useCampaignOnDisk } from '../../support/session'

const PRELOAD = `--import=${new URL('../../support/disk-steps.js', import.meta.url).href}`

const disk = useCampaignOnDisk(['A', 'B'])
const send = disk.try
const pair = () =>
  send({ type: 'pairRound', round: disk.session.ledger.campaign.rounds.length + 1 })
const roundsOnFile = async () =>
  valueOf(await CampaignFile.open(disk.path)).ledger.campaign.rounds.length

test.skipIf(IS_WINDOWS)(
  'killed at any step, a writer leaves the old file or the new, and the next one goes on',
  async () => {
    const outcomes = []
    for (let step = 1; outcomes.at(-1) !== 'confirmed'; step++) {
      const before = await roundsOnFile()
      const { status, signal } = bivouac(['pair', disk.path], {
        env: { ...PLAIN_ENV, NODE_OPTIONS: PRELOAD, KILL_AT_STEP: step },
      })
      const gained = (await roundsOnFile()) - before
      expect([status, signal, gained]).toEqual(
        status === 0 ? [0, null, 1] : [null, 'SIGKILL', expect.toBeOneOf([0, 1])],
      )
      outcomes.push(status === 0 ? 'confirmed' : gained ? 'new' : 'old')
      await disk.reopen()
      valueOf(await send({ type: 'addPlayers', names: [`After ${step}`] }))
      expect(readdirSync(disk.folder.path).filter((name) => /tmp|lock/.test(name))).toEqual([])
    }
    expect(outcomes.join(' ')).toMatch(/^(old ){5,}(new ){3,}confirmed$/)
    expect((await disk.session.backups.list()).every(({ contents }) => contents)).toBe(true)
  },
)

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
      expect([await roundsOnFile(), disk.session.ledger.campaign.rounds.length]).toEqual([
        before + Number(answer.ok),
        before + Number(answer.ok),
      ])
      valueOf(await send({ type: 'addPlayers', names: [`After ${step}`] }))
    }
    expect(told).toEqual(new Set(['refused', 'saved', 'backup.failed']))
  },
)

test('a file renamed while open is reported and left as it is; one replaced is built upon', async () => {
  renameSync(disk.path, disk.folder.at('moved.bivouac.json'))
  expect(refusalOf(await pair())).toContain('does not exist')
  writeFileSync(disk.path, writeLedger(new Club(['X', 'Y', 'Z']).ledger))
  expect(valueOf(await pair()).campaign.players).toHaveLength(3)
  expect(JSON.parse(readFileSync(disk.folder.at('moved.bivouac.json'), 'utf8')).rounds).toEqual([])
})

test('a lock from before the machine started is dead, whoever has its process number now', async () => {
  writeFileSync(`${disk.path}.lock`, JSON.stringify({ pid: process.ppid, host: hostname() }))
  utimesSync(`${disk.path}.lock`, 0, 0)
  expect(valueOf(await pair()).campaign.rounds).toHaveLength(1)
})

test.each([
  ['rename', 'EPERM'],
  ['rename', 'EACCES'],
  ['rename', 'EBUSY'],
  ['writeFile', 'EPERM'],
  ['rm', 'EBUSY'],
])('a %s that meets %s for a moment is tried again', async (call, code) => {
  const stop = failCalls(call, code, 3)
  valueOf(await disk.add('C').finally(stop))
  expect(disk.storedNames()).toEqual(['A', 'B', 'C'])
  expect(readdirSync(disk.folder.path)).toEqual(['club.bivouac.json'])
})

test('a file that stays held is named as held by another program', async () => {
  const stop = failCalls('rename', 'EPERM')
  expect(refusalOf(await disk.add('C').finally(stop))).toContain('held by another program')
  expect(readdirSync(disk.folder.path)).toEqual(['club.bivouac.json'])
})

test('a campaign opens and saves on a drive that has no real paths', async () => {
  const stop = failCalls('realpath', 'EISDIR')
  await disk
    .reopen()
    .then(() => disk.add('C'))
    .finally(stop)
  expect(disk.storedNames()).toEqual(['A', 'B', 'C'])
})
