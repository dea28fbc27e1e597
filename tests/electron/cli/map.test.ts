import { writeFileSync } from 'node:fs'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { writeLedger } from '../../../shared/campaign/file/format'
import { bivouac, bivouacJson } from '../../support/cli'
import { makeFolder } from '../../support/folders'
import { Front } from '../../support/front'

let folder, file

beforeEach(() => {
  folder = makeFolder()
  file = folder.at('war.bivouac.json')
})
afterEach(() => folder.remove())

test('the sample of banners waits for orders, and a force goes one step a turn', () => {
  bivouacJson('sample', file, '--preset', 'banners')
  const { regions, forces } = bivouacJson('map', file)
  const around = (name) => regions.find((it) => it.name === name).neighbours
  const isAlone = (force) =>
    forces.every((it) => it.region !== force.region || it.owner === force.owner)
  const { name, region, owner } = forces.find((it) => it.region && isAlone(it))
  const [next] = around(region)
  const further = around(next).find((it) => it !== region && !around(region).includes(it))

  for (const [path, cause] of [
    [[further], 'does not border'],
    [[next, further], 'movement is 1'],
    [['Atlantis'], 'no region'],
  ]) {
    const { status, stderr } = bivouac(['order', file, name, ...path])
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)])
  }
  bivouacJson('order', file, name, next)
  expect(bivouacJson('map', file).forces).toEqual(forces)
  expect(bivouacJson('report', file, owner).report).toContain(`${name} · ${region}`)
  expect(bivouacJson('resolve', file)).toMatchObject({
    round: 4,
    battles: expect.any(Array),
    byes: [],
  })
  expect(bivouacJson('map', file).forces).toContainEqual({ name, owner, region: next })

  bivouacJson('undo', file)
  bivouacJson('order', file, name, further, '--force')
  bivouacJson('resolve', file)
  expect(bivouacJson('map', file).forces).toContainEqual({ name, owner, region: further })
})

test('a campaign with no force has nothing to resolve', () => {
  bivouacJson('sample', file, '--players', 4, '--rounds', 0)
  expect(bivouac(['resolve', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no force on the map'),
  })
})

test('`resolve` says which battles the odds have settled', () => {
  const front = new Front({ walkoverOdds: 2 }).raise({ 'Ann 1': 'A1', 'Bob 1': 'B1' })
  front.amend('Bob 1', { budget: 400 })
  writeFileSync(file, writeLedger(front.ledger))
  bivouacJson('order', file, 'Ann 1', 'B1')
  expect(bivouac(['resolve', file]).stdout).toMatch(/\nTable 1: Won by Ann without a game\n$/)
})
