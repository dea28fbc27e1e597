import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { afterEach, describe, expect, test } from 'vitest'
import { Session } from '../../../electron/session/session'
import { range } from '../../../shared/core/lists'
import { refusalOf, told, valueOf } from '../../support/results'
import { useCampaignOnDisk } from '../../support/session'
import { withLock } from '../../../electron/storage/lock'

const disk = useCampaignOnDisk(['A'])
const heldNames = () => disk.session.ledger.campaign.players.map(({ name }) => name)
const backups = async () =>
  (await disk.session.backups.list()).map(({ reason, contents }) => [reason, contents?.players])

test('a repeated request is applied once, even after a restart, unless it was refused', async () => {
  const send = (command, requestId) =>
    disk.session.perform(command, { actor: { playerId: 'player-1' }, requestId })
  const bonus = { kind: 'track', trackId: 'points', subjectId: 'player-1', amount: 1 }
  const addPoint = () => send({ type: 'adjust', change: bonus }, 'first')
  const answers = await Promise.all(range(3).map(addPoint))
  await disk.reopen()
  answers.push(await addPoint())
  expect([answers.every(({ ok }) => ok), disk.stored().adjustments.length]).toEqual([true, 1])

  await disk.add('B')
  const addB = () => send({ type: 'addPlayers', names: ['B'] }, 'second')
  expect((await addB()).ok).toBe(false)
  await disk.do({ type: 'undo' })
  expect((await addB()).ok).toBe(true)
})

test('players’ requests that share a write each get their own answer and their own undo', async () => {
  const add = (name) =>
    disk.session.perform({ type: 'addPlayers', names: [name] }, { actor: { playerId: 'player-1' } })
  const answers = await Promise.all(['B', 'B', 'C'].map(add))
  expect(answers.map(({ ok }) => ok)).toEqual([true, false, true])
  expect(answers[0].value.summary).not.toEqual(answers[2].value.summary)
  expect([disk.storedNames(), disk.stored().history.undo.length]).toEqual([['A', 'B', 'C'], 3])
  expect((await Promise.all(['B', 'C'].map(add))).map(refusalOf)).toEqual([
    expect.stringContaining('B'),
    expect.stringContaining('C'),
  ])
})

test('undo takes back its author’s own last change, after a restart too', async () => {
  const as = (playerId, command) => disk.session.perform(command, { actor: { playerId } })
  expect(refusalOf(await as('player-1', { type: 'undo' }))).toContain('nothing to undo')
  valueOf(await as('player-1', { type: 'planRounds', rounds: 9 }))
  await disk.reopen()
  expect(refusalOf(await as('player-2', { type: 'undo' }))).toContain('nothing to undo')
  valueOf(await as('player-1', { type: 'undo' }))
  expect(refusalOf(await as('player-2', { type: 'redo' }))).toContain('Someone else')
  valueOf(await as('player-1', { type: 'redo' }))
  expect((await disk.do({ type: 'undo' })).campaign).toMatchObject({
    plannedRounds: 9,
    players: [],
  })
})

test('a preview stays accepted while only players change the campaign', async () => {
  await disk.add('B')
  const { campaign } = await disk.do({ type: 'pairRound', round: 1 })
  const score = (first) => ({
    type: 'recordResult',
    battleId: campaign.rounds[0].battles[0].id,
    result: { kind: 'scores', scores: [first, 500] },
  })
  await disk.do(score(2000))
  await disk.do({ type: 'pairRound', round: 2 })
  const { revision } = valueOf(await disk.session.performOrPreview(score(0)))
  const here = { type: 'sayHere', playerId: 'player-1', isHere: true }
  valueOf(await disk.session.perform(here, { actor: { playerId: 'player-1' } }))
  expect(valueOf(await disk.session.performOrPreview(score(0), revision))).not.toHaveProperty(
    'impact',
  )
  expect(valueOf(await disk.session.performOrPreview(score(2000), revision))).toHaveProperty(
    'impact',
  )
})

describe('while a subscriber looks on', () => {
  let events, unsubscribe
  afterEach(() => unsubscribe())

  function watch() {
    events = []
    unsubscribe = disk.session.subscribe((event) => events.push(event))
  }

  /** The session adds B and C. A copy taken before them gets its own players, and lands on the file. */
  async function landCopyWith(...names) {
    const copy = disk.folder.at('copy.bivouac.json')
    copyFileSync(disk.path, copy)
    watch()
    await disk.add('B')
    await disk.add('C')
    const deputy = valueOf(await Session.open(copy))
    for (const name of names) await disk.add(name, deputy)
    copyFileSync(copy, disk.path)
  }
  const ownChanges = (copy) => disk.session.conflict[copy].ownChanges.map((it) => told(it.summary))

  test('another program’s changes and undos are taken in, past a full history too', async () => {
    for (const rounds of range(100)) await disk.do({ type: 'planRounds', rounds: rounds + 6 })
    watch()
    const other = valueOf(await Session.open(disk.path))
    for (const change of [() => disk.try({ type: 'undo' }, other), () => disk.add('B', other)]) {
      await change()
      await disk.session.catchUp()
    }
    for (const name of ['C', 'D', 'E']) await disk.add(name, other)
    await disk.session.catchUp()
    expect([disk.session.conflict, heldNames().length, await backups()]).toEqual([undefined, 5, []])
    expect(events).toEqual(range(3).map(() => ({ type: 'reread', isNews: true })))
  })

  test.each([[[]], [['X', 'Y']], [['X', 'Y', 'Z']]])(
    'a copy that lacks changes, and has %j, is not taken or written over',
    async (own) => {
      await landCopyWith(...own)
      expect(refusalOf(await disk.add('D'))).toContain('Another copy')
      expect(ownChanges('held')).toEqual(['Added B', 'Added C'])
      expect(ownChanges('file')).toEqual(own.map((name) => `Added ${name}`))
      expect([heldNames(), disk.storedNames()]).toEqual([
        ['A', 'B', 'C'],
        ['A', ...own],
      ])
      expect(await backups()).toEqual([['held', 3]])
    },
  )

  test('keeping what is held writes it back, past the other’s revision', async () => {
    await landCopyWith('W', 'X', 'Y', 'Z')
    await disk.session.catchUp()
    valueOf(await disk.session.settleConflict('held'))
    expect([disk.storedNames(), disk.stored().history.revision]).toEqual([['A', 'B', 'C'], 6])
    expect((await disk.session.backups.latestGood()).contents.players).toBe(3)
    expect(await backups()).toEqual([
      ['chosen', 3],
      ['other', 5],
      ['held', 3],
    ])
    expect(refusalOf(await disk.session.settleConflict('file'))).toContain('nothing to choose')
  })

  test('taking the file’s is one change, which undo takes back', async () => {
    await landCopyWith('X')
    await disk.session.catchUp()
    valueOf(await disk.session.settleConflict('file'))
    expect(heldNames()).toEqual(['A', 'X'])
    await disk.do({ type: 'undo' })
    expect(disk.storedNames()).toEqual(['A', 'B', 'C'])
  })

  test('the conflict ends by itself when the right copy comes back', async () => {
    const older = readFileSync(disk.path)
    watch()
    await disk.add('B')
    const newer = readFileSync(disk.path)
    for (const [bytes, isConflict] of [
      [older, true],
      [newer, false],
    ]) {
      writeFileSync(disk.path, bytes)
      await disk.session.catchUp()
      expect(disk.session.conflict !== undefined).toBe(isConflict)
    }
    valueOf(await disk.add('C'))
  })

  test('a copy from before an undo is a conflict too', async () => {
    await disk.add('B')
    const older = readFileSync(disk.path)
    watch()
    await disk.do({ type: 'undo' })
    writeFileSync(disk.path, older)
    await disk.session.catchUp()
    expect([ownChanges('held'), ownChanges('file')]).toEqual([[], ['Added B']])
  })

  test('a copy that went on from before an undo is a conflict, however far it went', async () => {
    await disk.add('B')
    const copy = disk.folder.at('copy.bivouac.json')
    copyFileSync(disk.path, copy)
    watch()
    await disk.do({ type: 'undo' })
    const deputy = valueOf(await Session.open(copy))
    for (const name of ['X', 'Y', 'Z']) await disk.add(name, deputy)
    copyFileSync(copy, disk.path)
    await disk.session.catchUp()
    expect(ownChanges('file')).toEqual(['Added B', 'Added X', 'Added Y', 'Added Z'])
  })

  test('a change made while a restore waits for the lock is what undo leads back to', async () => {
    await disk.session.backups.keep('day', disk.session.ledger)
    const copy = disk.folder.at('copy.bivouac.json')
    copyFileSync(disk.path, copy)
    await disk.add('X', valueOf(await Session.open(copy)))
    watch()
    const [{ file }] = await disk.session.backups.names()
    let restoring
    await withLock(disk.path, async () => {
      restoring = disk.session.restore(file)
      await setTimeout(100)
      copyFileSync(copy, disk.path)
    })
    valueOf(await restoring)
    await disk.do({ type: 'undo' })
    expect(disk.storedNames()).toEqual(['A', 'X'])
  })

  test('an edit by hand is taken in, and what it replaced is backed up', async () => {
    watch()
    writeFileSync(disk.path, JSON.stringify({ ...disk.stored(), name: 'Edited' }))
    await disk.session.catchUp()
    expect([disk.session.ledger.campaign.name, await backups()]).toEqual(['Edited', [['held', 1]]])
  })

  test('when the file is emptied, what is held is backed up and can be restored', async () => {
    watch()
    await disk.add('B')
    writeFileSync(disk.path, '')
    await disk.session.catchUp()
    expect(told(events.at(-1).problem)).toContain('The campaign on screen is intact')
    valueOf(await disk.session.restore((await disk.session.backups.latestGood()).file))
    expect(disk.storedNames()).toEqual(['A', 'B'])
  })
})

test('a change to a played battle waits for its preview to be accepted, and for a fresh one', async () => {
  await disk.add('B')
  const { campaign } = await disk.do({ type: 'pairRound', round: 1 })
  const score = (scores, previewedAt) =>
    disk.session
      .performOrPreview(
        {
          type: 'recordResult',
          battleId: campaign.rounds[0].battles[0].id,
          result: { kind: 'scores', scores },
        },
        previewedAt,
      )
      .then(valueOf)
  const stored = () => disk.stored().rounds[0].battles[0].result.scores
  expect(await score([9, 1])).not.toHaveProperty('impact')
  const { revision } = await score([1, 9])
  await disk.add('C')
  const fresh = await score([1, 9], revision)
  expect([fresh.impact.standings.length > 0, stored()]).toEqual([true, [9, 1]])
  await score([1, 9], fresh.revision)
  expect(stored()).toEqual([1, 9])
})
