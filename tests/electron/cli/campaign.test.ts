import { execFile, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { BIN, bivouac, bivouacJson, PLAIN_ENV, IS_WINDOWS } from '../../support/cli'
import { numbered } from '../../support/club'
import { makeFolder } from '../../support/folders'
import { bytesOf, clubList, owbList, owbUnit } from '../../support/lists'
import { readPdf } from '../../support/pdf'

let folder, file

beforeEach(() => {
  folder = makeFolder()
  file = folder.at('club.bivouac.json')
})
afterEach(() => folder.remove())

function write(name, content) {
  writeFileSync(folder.at(name), content)
  return folder.at(name)
}

test('a campaign is run from the command line', () => {
  bivouacJson('new', file, '--name', 'Winter', '--game', 'legion', '--seed', 4)
  bivouacJson('enlist', file, 'Ann', write('ann.txt', clubList('Oak', 2).bytes))
  for (const name of ['Bob', 'Cy', 'Di', 'bob']) bivouacJson('enlist', file, name)
  bivouacJson('drop', file, 'di')

  const { round, battles, byes } = bivouacJson('pair', file)
  expect({ round, battles }).toMatchObject({
    round: 1,
    battles: [{ table: 1, scenario: 'encounter' }],
  })
  const [[first], [second]] = battles[0].sides
  expect([first, second, ...byes].sort()).toEqual(['Ann', 'Bob', 'Cy'])

  const lineOf = (name) =>
    bivouacJson('standings', file).standings.find(({ player }) => player === name)
  bivouacJson('result', file, 1, 1, -2, 5)
  expect(lineOf(second)).toMatchObject({
    rank: 1,
    points: 3,
    played: 1,
    won: 1,
    drawn: 0,
    lost: 0,
    byes: 0,
  })
  expect(lineOf(byes[0])).toMatchObject({ points: 3, played: 0, won: 0, byes: 1 })
  bivouacJson('result', file, 1, 1, 5, 5)
  expect(lineOf(second).drawn).toBe(1)
  bivouacJson('undo', file)
  expect(lineOf(second).won).toBe(1)

  bivouacJson('pair', file)
  expect(bivouac(['pair', file])).toMatchObject({
    status: 0,
    stderr: 'Round 2 is still missing 1 result.\n',
  })
  expect(bivouac(['standings', file, '--lang', 'fr']).stdout).toMatch(/^Rang +Joueur +Points/)
  expect(bivouacJson('check', file)).toMatchObject({ ok: true, players: 4, rounds: 3 })
})

test('roster gives the fields that scripts rely on', () => {
  expect(
    bivouacJson('roster', write('list.own.json', clubList('Oak', 0).bytes)).rosters,
  ).toMatchObject([
    {
      name: 'Oak Host',
      faction: 'empire-of-man',
      points: 400,
      warnings: [],
      units: [
        { name: 'Oak Captain', models: 1, points: 100, mount: 'Warhorse', vision: 'classic' },
        { name: 'Oak Pikemen', models: 20, points: 180, mount: null, vision: 'classic' },
        { name: 'Oak Outriders' },
      ],
    },
  ])
})

test('of a backup’s lists, enlist takes the one picked', () => {
  const lists = ['A', 'B'].map((name) => owbList({ name, core: [owbUnit('Pikes', 5)] }))
  const backup = write('owb-data.json', bytesOf({ lists }))
  bivouacJson('new', file, '--name', 'Winter')
  expect(bivouac(['enlist', file, 'Ann', backup]).stderr).toContain('--pick: 1 (A), 2 (B)')
  bivouacJson('enlist', file, 'Ann', backup, '--pick', 2)
  expect(Object.values(JSON.parse(readFileSync(file, 'utf8')).armies)[0].rosters[0].name).toBe('B')
})

test('a refusal exits 1 with its cause, no stack trace, and no change', () => {
  bivouacJson('sample', file, '--players', 4, '--rounds', 1)
  const before = readFileSync(file, 'utf8')
  const cases = [
    [['new', file, '--name', 'Again'], 'already exists'],
    [['sample', file], 'already exists'],
    [['sample', folder.at('big.json'), '--players', 1025], '1024'],
    [['enlist', file, 'Zed', write('empty.ros', '')], 'empty.ros: The file is empty.'],
    [['drop', file, 'Nobody'], 'No player is named “Nobody”'],
    [['result', file, 2, 1, 0, 0], 'no round 2'],
    [['result', file, 1, 3, 0, 0], 'no table 3'],
    [['check', folder.at('absent.json')], 'does not exist'],
    [['check', folder.path], 'a folder'],
    [['sheets', file, '--out', folder.at('no', 'pack.html')], 'does not exist'],
    [[file], 'no display'],
  ]
  for (const [args, cause] of process.platform === 'linux' ? cases : cases.slice(0, -1)) {
    const { status, stdout, stderr } = bivouac(args)
    expect({ status, stdout, stderr }).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    })
    expect(stderr).not.toMatch(/^\s+at /m)
  }
  expect(readFileSync(file, 'utf8')).toBe(before)
  expect(readdirSync(folder.path).sort()).toEqual(['club.bivouac.json', 'empty.ros'])
})

test.each([
  [['frobnicate'], 'Unknown command'],
  [['pair'], 'Missing: file'],
  [['new', 'x.json'], 'Missing: --name'],
  [['new', 'x.json', '--name', 'X', '--game', 'chess'], 'not one of: old-world'],
  [['result', 'x.json', 'one', 1, 0, 0], 'round: “one” is not a whole number'],
  [['sheets', 'x.json', '--out', 'x.doc'], 'must end in'],
  [['standings', 'x.json', '--nope', '--lang', 'fr'], 'Option inconnue'],
  [['fate', 'x.json', 1, 1, 'Ann', 'Spears', '--status', 'x'], 'not one of: fought'],
])('wrong usage exits 2: %j', (args, cause) => {
  expect(bivouac(args, { cwd: folder.path })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  })
})

test('help and messages follow the system’s language', () => {
  const env = { ...PLAIN_ENV, LC_ALL: 'fr_CA.UTF-8' }
  expect(bivouac(['pair', '--help'], { env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('apparier'),
  })
  expect(bivouac(['check', file], { env }).stderr).toContain('n’existe pas')
})

test('a long answer reaches a pipe whole', () => {
  bivouacJson('sample', file, '--players', 400, '--rounds', 0)
  expect(bivouacJson('standings', file).standings).toHaveLength(400)
})

test('processes that write at once lose nothing', async () => {
  bivouacJson('new', file, '--name', 'Rush')
  await Promise.all(
    numbered(10).map((name) => promisify(execFile)(process.execPath, [BIN, 'enlist', file, name])),
  )
  expect(bivouacJson('check', file).players).toBe(10)
})

test.skipIf(IS_WINDOWS)('a write that runs out of room leaves the file whole', () => {
  bivouacJson('sample', file)
  const before = readFileSync(file, 'utf8')
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, BIN, 'pair', file]
  const run = spawnSync('sh', limited, { encoding: 'utf8', env: PLAIN_ENV })
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('The disk is full') })
  expect(readFileSync(file, 'utf8')).toBe(before)
  expect(readdirSync(folder.path)).toEqual(['club.bivouac.json'])
})

test('sheets makes a PDF with no display, for the round and paper asked', async () => {
  bivouacJson('sample', file, '--players', 2)
  bivouacJson('sheets', file, '--out', folder.at('pack.pdf'), '--round', 1, '--paper', 'letter')
  const pages = await readPdf(folder.at('pack.pdf'))
  expect(pages[0]).toMatchObject({
    width: 612,
    height: 792,
    text: expect.stringContaining('Pairings of round 1'),
  })
  expect(pages.map(({ text }) => text).join()).toContain('Tollgate Halberds')
})
