import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { afterAll, expect, test } from 'vitest'
import { bivouac, bivouacJson } from '../../support/cli'
import { makeFolder } from '../../support/folders'

const folder = makeFolder()
afterAll(() => folder.remove())

function startClub(name) {
  const file = folder.at(`${name}.bivouac.json`)
  bivouacJson('new', file, '--name', name, '--game', 'other')
  const rows = 'Round,Player 1,Player 2,Score\n1,Eve,Bob,2-1\n1,Cy,Dan,0-0'
  expect(bivouac(['results', file, '-', '--add-players'], { input: rows }).status).toBe(0)
  return file
}

const pointsIn = (file) =>
  Object.fromEntries(
    bivouacJson('standings', file).standings.map(({ player, points }) => [player, points]),
  )

test('results records all the lines, or none and names those in doubt', () => {
  const file = startClub('results')
  const before = readFileSync(file)
  const refused = bivouac(['results', file, '-'], {
    input: 'hello\nEve 3-0 Cy\nBob beat Dan 1-2\nZoe 1-0 Eve',
  })
  expect([refused.status, refused.stderr.match(/^Line \d/gm)]).toEqual([1, ['Line 3', 'Line 4']])
  expect(readFileSync(file)).toEqual(before)

  writeFileSync(folder.at('chat.txt'), 'Eve 3-0 Cy\nBob 1 Eve 2')
  expect(
    bivouacJson('results', file, folder.at('chat.txt')).lines.map(({ status }) => status),
  ).toEqual(['adds', 'known'])
  expect(bivouacJson('results', file, folder.at('chat.txt')).message).toBe(
    'All of this was already recorded.',
  )
  expect(pointsIn(file)).toEqual({ Eve: 6, Bob: 0, Cy: 1, Dan: 1 })
})

test('merge lists a conflict, takes a preference, backs up first, and leaves the other copy alone', () => {
  const [file, copy] = [startClub('merge'), folder.at('deputy.json')]
  copyFileSync(file, copy)
  bivouacJson('result', file, 1, 1, 5, 5)
  bivouacJson('result', copy, 1, 1, 0, 9)
  bivouacJson('enlist', copy, 'Zoe')
  const theirs = readFileSync(copy)

  const refused = bivouac(['merge', file, copy])
  expect([refused.status, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/^Round 1, table 1\..*\n.*--prefer/),
  ])
  expect(bivouacJson('merge', file, copy, '--prefer', 'theirs').conflicts).toHaveLength(1)
  expect(pointsIn(file)).toEqual({ Eve: 0, Bob: 3, Cy: 1, Dan: 1, Zoe: 0 })
  expect(readFileSync(copy)).toEqual(theirs)
  expect(
    readdirSync(folder.at('merge.backups')).filter((name) => name.includes('-merge.')),
  ).toHaveLength(1)
  expect(bivouacJson('merge', file, copy).message).toContain('already contains every change')
  bivouacJson('undo', file)
  expect(pointsIn(file)).toEqual({ Eve: 1, Bob: 1, Cy: 1, Dan: 1 })

  writeFileSync(copy, theirs.subarray(0, 500))
  expect(bivouac(['merge', file, copy])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('damaged'),
  })
})
