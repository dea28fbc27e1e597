import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { writeLedger } from '../../../shared/campaign/file/format'
import { bivouac, bivouacJson } from '../../support/cli'
import { Club } from '../../support/club'
import { makeFolder } from '../../support/folders'

const PRESET = {
  format: 'bivouac-preset',
  version: 1,
  name: 'Paint and play',
  settings: { pairing: 'free', gamesPerRound: 1 },
  tracks: [{ id: 'paint', name: 'Painting', of: 'player', mostPerRound: 4, weight: 1 }],
}

function start(preset = PRESET) {
  const folder = makeFolder()
  onTestFinished(folder.remove)
  const file = folder.at('club.bivouac.json')
  writeFileSync(folder.at('ours.json'), JSON.stringify(preset))
  return {
    folder,
    file,
    created: bivouac(['new', file, '--name', 'Club', '--preset', folder.at('ours.json')]),
  }
}

test('a club is run from its preset file, and exports it', () => {
  const { folder, file } = start()
  for (const name of ['Ann', 'Bob']) bivouacJson('enlist', file, name)
  expect(bivouacJson('game', file, 'ann', 'Bob', 900, 100, '--date', '2026-03-02')).toMatchObject({
    round: 1,
    table: 1,
  })
  expect(bivouac(['game', file, 'Ann', 'Zed', 9, 1]).status).toBe(1)
  expect(bivouac(['game', file, 'Ann', 'Bob', 9, 1, '--date', '2026-02-30']).status).toBe(2)
  expect(bivouac(['game', file, 'Ann', 'Zed', 900, 1, '--guest']).stderr).toContain(
    'Does not count for Ann',
  )
  expect(bivouac(['track', file, 'Bob', 'painting', 6]).stderr).toContain('only 4 of 6 counted')
  bivouacJson('track', file, 'Bob', 'paint', -2)
  expect(bivouacJson('standings', file).standings).toMatchObject([
    { player: 'Ann', points: 3, tracks: { paint: 0 } },
    { player: 'Bob', points: 2, tracks: { paint: 2 } },
  ])
  bivouacJson('preset', file, '--out', folder.at('copy.json'))
  expect(JSON.parse(readFileSync(folder.at('copy.json'), 'utf8'))).toMatchObject({
    ...PRESET,
    name: 'Club',
  })
})

test('a bad preset names its file and its place, and no campaign is written', () => {
  const { file, created } = start({
    ...PRESET,
    rules: [{ on: 'game', then: [{ add: 1, to: 'gold' }] }],
  })
  expect([created.status, existsSync(file)]).toEqual([1, false])
  expect(created.stderr).toMatch(/ours\.json.*rules\[0\].*“gold”/)
})

test('veterans are followed from the command line', () => {
  const rows = [
    { from: 2, name: 'Nothing learnt' },
    { from: 9, name: 'Steady', mark: true },
  ]
  const { folder, file } = start({
    ...PRESET,
    tracks: [{ id: 'xp', name: 'Experience', of: 'unit', ranks: [{ from: 3, name: 'Blooded' }] }],
    rules: [
      { on: 'unit', if: { status: 'fought', leftAtLeast: 50 }, then: [{ add: 1, to: 'xp' }] },
    ],
    tables: [{ id: 'drill', name: 'Drill', of: 'unit', dice: '2D6', plus: 'xp', rows }],
  })
  writeFileSync(folder.at('list.csv'), 'Unit,Models,Points\nPikes,20,200\nBows,10,100\nGuns,3,90')
  for (const name of ['Ann', 'Bob']) bivouacJson('enlist', file, name, folder.at('list.csv'))
  bivouacJson('game', file, 'Ann', 'Bob', 900, 100)
  bivouacJson('fate', file, 1, 1, 'Ann', 'bows', '--status', 'benched')
  bivouacJson('fate', file, 1, 1, 'Ann', 'Guns', '--lost', 2)
  bivouacJson('track', file, 'Ann', 'xp', 2, '--unit', 'Pikes')
  expect(bivouacJson('roll', file, 'Ann', 'Pikes', 'Drill', '--dice', '4,2').message).toBe(
    'Pikes: Steady',
  )
  expect(bivouacJson('army', file, 'Ann').units).toMatchObject([
    {
      name: 'Pikes',
      models: 20,
      strength: 20,
      tracks: { xp: 3 },
      rank: 'Blooded',
      marks: ['Steady'],
    },
    { name: 'Bows', tracks: { xp: 0 }, rank: null, marks: [] },
    { name: 'Guns', tracks: { xp: 0 } },
  ])
  expect(bivouac(['standings', file]).stdout).not.toContain('Experience')
  expect(bivouac(['fate', file, 1, 1, 'Ann', 'Ogres']).stderr).toContain(
    'Ann has no unit called “Ogres”.',
  )
  expect(bivouac(['track', file, 'Ann', 'xp', 2]).stderr).toContain('--unit')
})

test('`pair` says that a player with no fixture is resting', () => {
  const { folder } = start()
  const club = new Club([], { pairing: 'teams' })
  club.do({ type: 'addPlayers', names: ['Ann', 'Bob', 'Cy'], teams: ['Tours', 'Blois', 'Reims'] })
  writeFileSync(folder.at('teams.bivouac'), writeLedger(club.ledger))
  expect(bivouac(['pair', folder.at('teams.bivouac')]).stdout).toMatch(/\nResting: \w+\n$/)
})
