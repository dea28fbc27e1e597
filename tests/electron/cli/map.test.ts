import { afterEach, beforeEach, expect, test } from 'vitest'
import { bivouac, bivouacJson } from '../../support/cli'
import { makeFolder } from '../../support/folders'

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
